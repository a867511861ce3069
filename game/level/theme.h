// What a level may say of its scenery. None of it reaches the simulation.
//
// The first of each is what a level has if it does not say.
#pragma once

typedef enum Season {
    SEASON_SUMMER,
    SEASON_AUTUMN,
    SEASON_WINTER,
    SEASON_SPRING,
    SEASON_COUNT,
} Season;

typedef enum Sky { SKY_MOON, SKY_DUSK, SKY_DAWN, SKY_STORM, SKY_STARS, SKY_COUNT } Sky;

typedef enum Weather {
    WEATHER_CLEAR,
    WEATHER_RAIN,
    WEATHER_SNOW,
    WEATHER_LEAVES,
    WEATHER_FIREFLIES,
    WEATHER_COUNT,
} Weather;

// As a level writes them.
extern const char *const SEASON_NAMES[SEASON_COUNT];
extern const char *const SKY_NAMES[SKY_COUNT];
extern const char *const WEATHER_NAMES[WEATHER_COUNT];
