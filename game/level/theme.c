#include "game/level/theme.h"

const char *const SEASON_NAMES[SEASON_COUNT] = {"summer", "autumn", "winter", "spring"};

const char *const SKY_NAMES[SKY_COUNT] = {"moon", "dusk", "dawn", "storm", "stars"};

const char *const WEATHER_NAMES[WEATHER_COUNT] = {"clear", "rain", "snow", "leaves", "fireflies"};
