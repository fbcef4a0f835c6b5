"""One page for a beginner: what the picture shows, and the words that the window uses."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from gui.dialogs.prompts import OK, Dialog
from gui.plots.canvas import Canvas
from gui.state.snapshot import Snapshot
from gui.style.theme import Theme
from gui.widgets.layout import column, holding, row
from gui.widgets.text import label
from gui.words.language import tr
from gui.work.requests import answer_all, canvas_needs
from model.data.points import Draw
from model.data.samples import draw_points
from model.jobs import finish
from model.scenes.scene import Scene


def _picture_parts() -> list[str]:
    return [
        tr("Each marker is one example. Its place gives its inputs, and its shape and colour give its class."),
        tr("The background shows what the model believes: strong colour where it is sure, pale where it is not."),
        tr("The dark line is the boundary. The model predicts one class on each side of it."),
        tr("A ring marks a point that the model gets wrong."),
    ]


def _glossary() -> dict[str, str]:
    return {
        tr("Weights θ"): tr(
            "The numbers that make up the model. They give each point a score: z = θ₀ + θ₁·x₁ + θ₂·x₂."
        ),
        tr("Probability h"): tr(
            "The model’s belief that a point is of class 1. The sigmoid, an S-shaped curve, turns z into h."
        ),
        tr("Threshold"): tr("The model answers “class 1” where h is at least this. It is usually 0.5."),
        tr("False alarm"): tr("A class 0 that the model calls class 1. The opposite mistake is a miss."),
        tr("Precision"): tr("Of the points that the model calls class 1, the share that really are."),
        tr("Recall"): tr("Of the points that really are class 1, the share that the model finds."),
        tr("Cost J"): tr(
            "Each training point has a loss, which says how wrong its h is. J is their mean, and training lowers it."
        ),
        tr("Optimum"): tr("The weights with the lowest cost. A run that has reached them has converged."),
        tr("Optimizer"): tr(
            "The method that changes the weights. Each iteration steps against the gradient, which is the slope of J."
        ),
        tr("Learning rate α"): tr("How long each step is. Short steps are slow, and long ones jump past the optimum."),
        tr("Degree"): tr(
            "How much the boundary may bend. Degree 1 is a straight line. A higher one adds terms such as x₁²."
        ),
        tr("Regularisation λ"): tr("A penalty on large weights. A larger λ gives a smoother, less sure model."),
        tr("Unseen points"): tr(
            "Points that the model was not trained on: fresh, held-out or test points. Only they show how good it is."
        ),
        tr("Cross-validation"): tr(
            "Training five times, each time without a fifth of the points, and testing on that fifth."
        ),
        tr("Underfitting"): tr("The model is too stiff for the pattern. It does badly even on its training points."),
        tr("Overfitting"): tr(
            "The model has learnt the noise. It does well on its training points, and worse on unseen ones."
        ),
    }


def show_basics(parent: QWidget, theme: Theme) -> None:
    scene = Scene.of(draw_points(Draw("blobs", 40, 1.0, 1)))
    snapshot = Snapshot(scene, finish(answer_all(canvas_needs(scene), {})))
    canvas = Canvas(theme, snapshot)
    canvas.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    canvas.setFixedSize(340, 270)
    canvas.show_snapshot(snapshot)
    parts = (label(text, wrap=True) for text in _picture_parts())
    picture = column(label(tr("What the picture shows"), "headline"), canvas, *parts, None, gap=8)
    grid = QGridLayout()
    grid.setHorizontalSpacing(12)
    grid.setColumnStretch(1, 1)
    for line, (word, meaning) in enumerate(_glossary().items()):
        grid.addWidget(label(word, "title"), line, 0, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(label(meaning, wrap=True), line, 1, Qt.AlignmentFlag.AlignTop)
    words = column(label(tr("The words"), "headline"), grid, None, gap=8)
    page = QScrollArea(widgetResizable=True)
    page.setWidget(holding(row(picture, (words, 1), gap=24)))
    dialog = Dialog(parent, tr("The basics"), OK)
    dialog.fill(page)
    dialog.resize(QSize(1160, 580).boundedTo(parent.size() * 0.95))
    dialog.open()
