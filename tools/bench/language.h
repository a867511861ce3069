// Times the language server as somebody types in the usual level, with a replay of it open too.
//
// Each time runs from a message's bytes to those of its answer, while the check of the latest
// keystroke goes on in the background. It leaves out only the pipes.
#pragma once

typedef enum LanguageAnswer {
    ANSWER_DIAGNOSTICS,
    ANSWER_COMPLETION,
    ANSWER_HOVER,
    ANSWER_DEFINITION,
    ANSWER_RENAME,
    ANSWER_FORMATTING,
    LANGUAGE_ANSWER_COUNT,
} LanguageAnswer;

// In seconds.
typedef struct LanguageTimes {
    double reading; // the level alone, which every answer must do
    double answers[LANGUAGE_ANSWER_COUNT];
    double slowest;
    double settled; // from a keystroke until the level is checked and the replay is run
} LanguageTimes;

typedef struct LanguageFigures {
    const char *failure; // the method whose answer was wrong, or NULL
    LanguageTimes median, worst;
} LanguageFigures;

LanguageFigures language_measure(const char *assets, int keystrokes);
