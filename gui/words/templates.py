"""A sentence for every cause that the model can raise."""

from enum import Enum

from gui.causes import AppCause
from gui.words.checking import checking_sentences
from gui.words.language import tr
from gui.words.reading import reading_sentences
from model.challenges.attempts import GoalCause
from model.data.alignment import AlignmentCause
from model.data.points import PointsCause
from model.disk import DiskCause
from model.scenes.recording import StepCause
from model.scenes.scene import SceneCause
from model.scenes.storage import StorageCause
from model.settings import SettingsCause
from model.terms import TermsCause
from model.theta_parser import ThetaCause
from model.training.setup import TrainingCause
from model.validation.folds import ValidationCause
from model.views.case import CaseCause


def templates() -> dict[Enum, str]:
    return {
        **reading_sentences(),
        **checking_sentences(),
        GoalCause.LOCKED: tr("That is fixed in this challenge. Use the controls that it gives you."),
        GoalCause.OTHER_DATA: tr("That attempt was made on other data."),
        PointsCause.TOO_MANY_CLASSES: tr("There can be at most {limit} classes."),
        PointsCause.TOO_FEW_CLASSES: tr("Classification needs at least two classes, so this one stays."),
        PointsCause.TOO_MANY_POINTS: tr("There can be at most {limit:,} points."),
        PointsCause.TOO_MANY_INPUTS: tr("There can be at most {limit} inputs, and there are {count}."),
        PointsCause.NAME_EMPTY: tr("A class needs a name."),
        PointsCause.NAME_TAKEN: tr("There is already a class named “{name}”."),
        SettingsCause.OUT_OF_RANGE: tr("{setting} must be from {low:,} to {high:,}, not {value}."),
        TrainingCause.NO_POINTS: tr("There are no points to train on yet."),
        TrainingCause.ONE_CLASS: tr("Every point is of class “{name}”. Add points of a second class."),
        TrainingCause.ALL_HELD_OUT: tr("Every point is held out. Hold out fewer, or add points."),
        TrainingCause.CLASS_HELD_OUT: tr("Every point of class “{name}” is held out. Hold out fewer, or add points."),
        TrainingCause.TERMS_OVERFLOW: tr(
            "At degree {degree} the raw terms are too large to compute. Scale the features."
        ),
        TrainingCause.START_OVERFLOWS: tr("The starting θ is too large to compute a cost. Start from smaller weights."),
        TrainingCause.WRONG_TASK: tr("The normal equation solves regression only. To classify, use Newton’s method."),
        TrainingCause.WRONG_PENALTY: tr(
            "This optimizer needs a smooth cost, and L1 has a corner at 0. "
            "Use Newton’s method, gradient descent, gradient ascent or stochastic descent."
        ),
        TrainingCause.RUN_TOO_LONG: tr("With this many weights, at most {limit:,} iterations can be recorded."),
        TrainingCause.CLASS_ONLY_IN_TEST: tr(
            "The test data has points of class “{name}”, and the training data has none. Add some."
        ),
        TermsCause.TOO_MANY_TERMS: tr(
            "Degree {degree} would make {count:,} terms, and the limit is {limit}. "
            "Use degree {highest}, or switch inputs off."
        ),
        TermsCause.TOO_MUCH_MEMORY: tr(
            "{count:,} terms need too much memory: with {rows:,} points the limit is {limit}. Switch inputs off."
        ),
        TermsCause.TOO_LARGE_FOR_SOFTMAX: tr(
            "Softmax solves for all classes at once, so here it allows {limit} terms, not {count}. "
            "Use fewer terms, or one-vs-rest."
        ),
        TermsCause.TOO_MANY_INDICATORS: tr(
            "These inputs make {count:,} terms, and the limit is {limit}. Leave out one that has many categories."
        ),
        AlignmentCause.MISSING_COLUMN: tr("The test data needs one column named “{name}”, as the training data has."),
        AlignmentCause.WORDS_FOR_NUMBERS: tr("“{name}” holds numbers, but in the test data it holds “{value}”."),
        AlignmentCause.UNKNOWN_CLASS: tr("The test data has a class “{name}” that the training data does not have."),
        AlignmentCause.NO_ROWS: tr("The test data has no row whose categories all occur in the training data."),
        AlignmentCause.UNUSABLE: tr("“{name}” cannot be used as test data. {reason}"),
        CaseCause.WRONG_COUNT: tr("A case needs one value for each input ({names}). That is {needed}, not {count}."),
        CaseCause.NOT_A_NUMBER: tr("“{name}” must be a number, not “{text}”."),
        CaseCause.TOO_LARGE: tr("“{name}” must be from −{limit:g} to {limit:g}."),
        CaseCause.UNKNOWN_LEVEL: tr("“{name}” has no category “{text}”. It has: {levels}."),
        ThetaCause.NOT_AN_INDICATOR: tr(
            "{symbol} holds categories. Give each its own term, as in 2 [{symbol} = {level}]."
        ),
        ThetaCause.UNREADABLE: tr("“{text}” is not a number or a term. Type θ as −3, 1, 1 or as −1 + x1^2 + x2^2."),
        ThetaCause.WRONG_COUNT: tr(
            "A list needs one weight for each term ({examples}, …), but this one has {count}. "
            "Or type a formula, such as {formula}"
        ),
        ThetaCause.DEGREE_TOO_HIGH: tr("A term can be of degree {limit} at most."),
        ValidationCause.CLASS_TOO_SMALL: tr(
            "Too few points to cross-validate. Each class needs {needed} to train on, and “{name}” has {count}."
        ),
        ValidationCause.TOO_FEW_POINTS: tr("Too few points to cross-validate: {count} of the {needed} needed."),
        SceneCause.TOO_MANY_PINS: tr("At most {limit} runs can be pinned. Remove one first."),
        SceneCause.TOO_MANY_SCENES: tr("A file can hold {limit:,} scenes at most. Start another file for this one."),
        SceneCause.TOO_MANY_STEPS: tr("A scene can have {limit} steps at most. Go on in a new scene."),
        SceneCause.TOO_MANY_MARKS: tr("A picture can have {limit} marks at most. Remove one first."),
        StepCause.OTHER_POINTS: tr("A step cannot change the points. Keep or undo that change first."),
        SceneCause.NO_SUCH_SCENE: tr("There is no scene {number}: the file has {count}."),
        DiskCause.CANNOT_WRITE: tr("“{path}” could not be written: {reason}. Nothing on disk was changed."),
        DiskCause.CHANGED_ELSEWHERE: tr("“{name}” has been changed by another window or program."),
        DiskCause.CANNOT_READ: tr("“{path}” cannot be read: {reason}."),
        StorageCause.NOT_A_SCENE_FILE: tr("This is not a Logit Lab file, or it is damaged: {reason}"),
        StorageCause.NEWER: tr(
            "This file is from a newer Logit Lab (format {version}; this one reads {known}). Update to open it."
        ),
        StorageCause.TOO_LARGE: tr("A .logit file can be {limit} MB at most. Keep fewer scenes or points."),
        StorageCause.TOO_LONG: tr("“{name}” is too long for a .logit file."),
        StorageCause.BROKEN_SCENE: tr("Scene {number} of this file is damaged: {reason}"),
        AppCause.NOT_A_NUMBER: tr("{setting} must be a number, not “{text}”."),
        AppCause.NOT_WHOLE: tr("{setting} must be a whole number, not “{text}”."),
        AppCause.SAMPLE_OF_OTHER_TASK: tr("The sample “{name}” is for --task {task}."),
        AppCause.UNKNOWN_EXPORT: tr("Cannot export “{name}”: its name must end in one of {known}."),
        AppCause.WOULD_OVERWRITE_INPUT: tr("“{name}” is the file being read. Export under another name."),
        AppCause.NO_DISPLAY: tr("There is no display to open a window on. --json and --export work without one."),
        AppCause.MISSING_LIBRARY: tr(
            "Qt cannot start: {reason}. On Debian or Ubuntu, run: sudo apt install {packages}"
        ),
        AppCause.UNEXPECTED: tr("Something went wrong, but your work is safe: {reason}"),
        AppCause.WORKER_DIED: tr("This work keeps stopping without an answer, and the cause is not known."),
        AppCause.OUT_OF_MEMORY: tr("There is not enough memory for this. Use fewer points, or close other programs."),
    }
