import numpy as np
import pytest

from model.problem import Problem
from model.scenes import storage
from model.scenes.document import Document
from model.scenes.scene import Scene
from model.theta_parser import ThetaCause, parse_model, start_at, typed_start
from model.training.setup import TrainingCause
from model.training.train import train
from model.views.field import boundary
from model.views.fit_slice import FitSlice
from tests.model.cases import classify, regress, sample


def parse_weights(text, inputs):
    fit = parse_model(text, sample("blobs" if inputs == 2 else "line").points)
    return {term: weight for term, weight in zip(fit.features.terms, fit.weights[0], strict=True) if weight}


@pytest.mark.parametrize(
    "text",
    [
        "(−3, 1, 1)",
        "-3 1 1",
        "θ = [-3; 1; 1.0]",
        "－3，1，1",
        "x1 + x2 - 3",
        "z(a = b) = x1 + x2 - 3",
        r"z = -3 \times 10^{0} + 1\,x_1 + x_2^{1}",
        "u₁ = (x₁ − 3)/2;  z = 2 u₁ + x₂",
        "−1, 2, 4; u1 = (x1 − 3)/2; u2 = (x2 + 1)/4",
        "z = -3e0 + 1*X₁ + .5x2 + .5·x2",
    ],
)
def test_ways_to_write_a_line(text):
    assert parse_weights(text, 2) == {(0, 0): -3, (1, 0): 1, (0, 1): 1}


def test_powers_and_products():
    assert parse_weights("2x1²x2 - x1*x2**3 + x2^12", 2) == {(2, 1): 2, (1, 3): -1, (0, 12): 1}
    assert parse_weights("1 + 2x - x¹⁰", 1) == {(0,): 1, (1,): 2, (10,): -1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (text, ThetaCause.UNREADABLE)
            for text in ("", "1, o, 2", "1,,2", "nan 1 1", "1e999 1 1", "x3", "x", "1 2x1", "x1 +", "x1^-1")
        ),
        *((text, ThetaCause.UNREADABLE) for text in ("1 + u1", "u1 = (x1-1)/2; u1 + x1", "u1 = (x1-1)/0; u1")),
        ("1, 2", ThetaCause.WRONG_COUNT),
        ("x1^7 x2^6", ThetaCause.DEGREE_TOO_HIGH),
        ("1e308x1 + 1e308x1", TrainingCause.START_OVERFLOWS),
    ],
)
def test_a_typo_is_refused(text, cause):
    with pytest.raises(Problem) as refusal:
        typed_start(sample("blobs"), text, None)
    assert refusal.value.cause is cause


@pytest.mark.parametrize("scaling", ["standard", "none"])
def test_typing_the_unit_circle_raises_the_degree_and_restores_its_terms(scaling):
    experiment = sample("testset", scaling=scaling, terms_off=((2, 0), (1, 0)))
    experiment = typed_start(experiment, "−1 + x1² + x2²", None)
    assert (experiment.settings.degree, experiment.settings.terms_off) == (2, ((1, 0),))
    line = boundary(FitSlice.whole(train(experiment).start), (-2, 2, -2, 2), 200, 200)
    assert np.hypot(*line.T) == pytest.approx(1, abs=1e-3)


def test_typing_one_classifier_keeps_the_others():
    experiment = sample("blobs3")
    shown = train(experiment).final
    for fit, others in ((shown, shown.weights[:2]), (None, np.zeros((2, 3)))):
        weights = train(typed_start(experiment, "1 2 3", fit, classifier=2)).start.weights
        assert weights == pytest.approx(np.vstack([others, [1, 2, 3]]))


def test_training_goes_on_from_a_frame():
    experiment = sample("moons", degree=3, optimizer="gd", iterations=20)
    whole = train(experiment)
    assert train(start_at(experiment, whole.fit_at(8))).frames.theta[12] == pytest.approx(whole.final.theta)


YEARS, SECONDS = np.arange(1990.0, 2021), 1.7e9 + np.linspace(0, 3600, 60)


@pytest.mark.parametrize(
    "experiment",
    [
        regress(YEARS, np.sin(YEARS / 3), degree=8),
        classify(SECONDS, (np.arange(60) // 7 % 3).tolist(), np.sin(SECONDS), degree=3, lam=1),
    ],
)
def test_a_start_far_from_zero_keeps_its_fit_even_through_a_file(experiment, tmp_path):
    fit, x = train(experiment).final, experiment.points.x
    storage.save(Document.of([Scene(start_at(experiment, fit))]), tmp_path / "start.logit")
    reopened = storage.load(tmp_path / "start.logit").scene.experiment
    assert train(reopened).start.scores(x) == pytest.approx(fit.scores(x), abs=1e-9)


@pytest.mark.parametrize(
    "text",
    [
        "array([-15.,   5.,   5.])",
        "array([-1.5e+01,  5.0e+00,\n        5.0e+00], dtype=float32)",
        "np.array([-15, 5, 5]).T",
        "[-15.   5.   5.]",
        "[[-15.]\n [  5.]\n [  5.]]",
        "matrix([[-15.],\r\n        [  5.],\r\n        [  5.]])",
        "[np.float64(-15.0), np.float64(5.0), np.float64(5.0)]",
        "theta =\n\n  -15\n    5\n    5\n",
        "theta =\n\n   1.0e+03 *\n\n   -0.0150\n    0.0050\n    0.0050\n",
        "ans =    1.0e+03 *     -0.0150     0.0050     0.0050",  # as a one-line field holds it
        "theta =\n Columns 1 through 2:\n -15 5\n Column 3:\n 5",
        "theta = [-15; 5; 5];",
        "[-15 5 5]'",
        "[1] -15   5   5",
        "[1] -15   5\n[3]   5",
        "[1] -15   5 [3]   5",
        "     [,1]\n[1,]  -15\n[2,]    5\n[3,]    5",
        "theta <- c(-15, 5, 5)",
        "5*[-3,1,1]",
        "θ = -5 × (3, −1, −1)",
        "5 * np.array([-3, 1, 1])",
        "[-3, 1, 1] * 5",
    ],
)
def test_a_list_is_read_as_other_programs_print_it(text):
    assert parse_weights(text, 2) == pytest.approx({(0, 0): -15, (1, 0): 5, (0, 1): 5})


def test_a_column_that_starts_with_1_is_not_taken_for_an_index():
    assert parse_weights("[[1]\n [2]\n [3]]", 2) == {(0, 0): 1, (1, 0): 2, (0, 1): 3}


@pytest.mark.parametrize(
    "text", ["5*-3, 1, 1", "5*-3 1 1", "2*[1, 1] 3", "[1, 2, 3] + 1", "[[1, 2, 3], [4, 5, 6]]", "2(1, 3)"]
)
def test_what_could_mean_other_weights_is_refused(text):
    with pytest.raises(Problem):
        parse_weights(text, 2)


@pytest.mark.parametrize("name", ["moons", "hours", "cancer"])
def test_a_list_of_the_wrong_length_offers_a_formula_that_works(name):
    with pytest.raises(Problem) as refusal:
        typed_start(sample(name), "1 " * 47, None)
    assert typed_start(sample(name), refusal.value.details["formula"], None).settings.typed[0].weights[0] == -3
