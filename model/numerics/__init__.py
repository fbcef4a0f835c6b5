"""All that exists only for speed, or to keep rounding error small. Each part is tested against the plain formula."""
