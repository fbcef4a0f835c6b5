"""The pieces of source from which `model.export.script` assembles a script.

They restate the model in textbook form, one classifier at a time, because a student has to read them. The
model's own code is batched and tuned. The tests run every piece and compare it with the model.
"""

from model.optimizers.descent import BETA1, BETA2, EPSILON, MOMENTUM
from model.optimizers.lbfgs import SCIPY_OPTIONS
from model.optimizers.newton import LENT, SATURATED, SUFFICIENT
from model.settings import OptimizerName

EXPAND = '''
def expand(x):
    """A column for each polynomial term."""
    return np.column_stack([np.prod(x**powers, axis=1) for powers in POWERS])
'''

LOGISTIC = '''
def hypothesis(z):
    """The sigmoid 1 / (1 + e^-z), in a form that cannot overflow."""
    return np.exp(-np.logaddexp(0, -z))


def loss(z, y):
    """-y log(h) - (1 - y) log(1 - h)"""
    return y * np.logaddexp(0, -z) + (1 - y) * np.logaddexp(0, z)
'''

LINEAR = """
def hypothesis(z):
    return z


def loss(z, y):
    return (z - y) ** 2 / 2
"""

OBJECTIVE = '''
def cost(theta, X, y):
    """J: the mean loss, plus a penalty on every weight but the first."""
    return np.mean(loss(X @ theta, y)) + LAMBDA / (2 * m) * np.sum(theta[1:] ** 2)


def gradient(theta, X, y):
    return X.T @ (hypothesis(X @ theta) - y) / len(y) + LAMBDA / m * PENALISED * theta
'''

STANDARDISE = """
# Standardise the inputs, expand them, and standardise each term but the first.
centre, spread = x.mean(axis=0), x.std(axis=0)
terms = expand((x - centre) / spread)
mean = np.where(PENALISED, terms.mean(axis=0), 0)
deviation = np.where(PENALISED, terms.std(axis=0), 1)
"""

GIVEN_SCALING = """
# The scaling that the app fitted. It does not centre an input if that would bring back a
# term that is switched off, and a term that never varies can teach nothing.
centre = np.array({centre})
spread = np.array({spread})
mean = np.array({mean})
deviation = np.array({deviation})
"""

SCALED_FEATURES = '''
def features(x):
    return (expand((x - centre) / spread) - mean) / deviation


def in_data_units(theta):
    """Undo the scaling, multiplying out each ((x - centre) / spread)^a by the binomial theorem."""
    weights = theta / deviation
    weights[0] -= weights @ mean

    def share(term, raw_term):
        return math.prod(
            math.comb(a, i) * (1 / s) ** i * (-c / s) ** max(a - i, 0)
            for a, i, c, s in zip(term, raw_term, centre, spread)
        )

    return weights @ np.array([[share(term, raw_term) for raw_term in POWERS] for term in POWERS])
'''

SHOW = '''
def show(text):
    """Print, even on a console that lacks some of the characters."""
    encoding = sys.stdout.encoding or "ascii"
    print(text.encode(encoding, "backslashreplace").decode(encoding))
'''

NO_TRAINING = '''
def train(theta, X, y):
    """The app made no update, so the start is the result."""
    return theta
'''

TRAIN: dict[OptimizerName, str] = {
    "gd": '''
def train(theta, X, y):
    """Gradient descent."""
    for _ in range(ITERATIONS):
        theta = theta - ALPHA * gradient(theta, X, y)
    return theta
''',
    "ascent": '''
def train(theta, X, y):
    """Gradient ascent on the log-likelihood, which is summed over the points and not averaged."""
    for _ in range(ITERATIONS):
        theta = theta + ALPHA * (X.T @ (y - hypothesis(X @ theta)) - LAMBDA * PENALISED * theta)
    return theta
''',
    "sgd": '''
def batches():
    """Each pass visits every row once."""
    for number in itertools.count():
        order = np.random.default_rng([SEED, number]).permutation(m) if SHUFFLE else np.arange(m)
        for first in range(0, m, BATCH_SIZE):
            yield order[first : first + BATCH_SIZE]


def train(theta, X, y):
    """Stochastic gradient descent."""
    for rows in itertools.islice(batches(), ITERATIONS):
        theta = theta - ALPHA * gradient(theta, X[rows], y[rows])
    return theta
''',
    "momentum": f'''
def train(theta, X, y):
    """Gradient descent with momentum."""
    velocity = 0
    for _ in range(ITERATIONS):
        velocity = {MOMENTUM} * velocity + gradient(theta, X, y)
        theta = theta - ALPHA * velocity
    return theta
''',
    "adam": f'''
def train(theta, X, y, beta1={BETA1}, beta2={BETA2}, epsilon={EPSILON}):
    """Adam: running means of the gradient and of its square give each weight its own step."""
    v = s = 0
    for t in range(1, ITERATIONS + 1):
        g = gradient(theta, X, y)
        v = beta1 * v + (1 - beta1) * g
        s = beta2 * s + (1 - beta2) * g**2
        theta = theta - ALPHA * (v / (1 - beta1**t)) / (np.sqrt(s / (1 - beta2**t)) + epsilon)
    return theta
''',
    "lbfgs": f'''
def train(theta, X, y):
    """L-BFGS, with tolerances that do not stop it short of the optimum."""
    options = {SCIPY_OPTIONS}
    options["maxiter"] = ITERATIONS
    return minimize(cost, theta, args=(X, y), jac=gradient, method="L-BFGS-B", options=options).x
''',
    "normal": '''
def train(theta, X, y):
    """The normal equation (X'X + lambda L) theta = X'y.

    Forming X'X would lose half the digits, so this solves the same problem by least squares.
    """
    A = np.vstack([X, np.diag(np.sqrt(LAMBDA * PENALISED))])
    b = np.concatenate([y, np.zeros(len(theta))])
    size = np.where(A.any(axis=0), np.linalg.norm(A, axis=0), 1)
    return np.linalg.lstsq(A / size, b, rcond=1e-14)[0] / size
''',
}

NEWTON = f'''
def solve_hessian(X, curvature, g):
    """H^-1 g, for H = (X' diag(curvature) X + lambda L) / m.

    H is A'A. Inverting A keeps more digits than inverting H, and survives a singular H.
    """
    A = np.vstack([X * np.sqrt(curvature)[:, None], np.diag(np.sqrt(LAMBDA * PENALISED))]) / np.sqrt(m)
    size = np.where(X.any(axis=0), np.linalg.norm(X, axis=0), 1) + np.sqrt(LAMBDA) * PENALISED
    inverse = np.linalg.pinv(A / size, 1e-14) / size[:, None]
    return inverse @ (inverse.T @ g)


def train(theta, X, y, iterations):
    """Newton's method: step by t H^-1 g, with t = 1, 1/2, 1/4, ... until J falls enough."""
{{before}}    for _ in range(iterations):
        J, g, z = cost(theta, X, y), gradient(theta, X, y), X @ theta
        curvature = {{curvature}}
        direction = solve_hessian(X, {{used}}, g)
        t = 1.0
        while cost(theta - t * direction, X, y) > J * (1 + 1e-13) - {SUFFICIENT} * t * (g @ direction):
            t /= 2
        theta = theta - t * direction
{{after}}        if cost(theta, X, y) >= J:
            break
    return theta
'''

NEWTON_SHRINK = f"""\
    # Where the sigmoid is flat at nearly every point, H says nothing: scale theta down first.
    while (excess := cost(theta, X, y) / ({SATURATED} * np.log(2))) > 1:
        theta = theta / 2 ** np.ceil(np.log2(min(excess, 1e100)) / 2)
"""

NEWTON_STIFFEN = f"""\
        # H cannot see a saturated point until a step runs into it. Lend it the curvature that it showed.
        lent *= 0.1 if t == 1 else 0.5
        if t < 1:
            refused = 2 * t * (X @ direction)
            shown = abs(hypothesis(z - refused) - hypothesis(z)) / (abs(refused) + 1e-9)
            lent = np.maximum(lent, {LENT} * shown * (shown > 3 * curvature))
"""
