#include "check/survey/survey.h"

#include "check/survey/places.h"
#include "check/survey/starts.h"
#include "system/clock.h"
#include "system/thread.h"

enum { LANE_LIMIT = 64, STEPS_A_CLOCK_READING = 8 };

// An episode that must begin at the scene's start is longer, to get somewhere.
static const double EPISODE_SECONDS = 10, EPISODE_SECONDS_FROM_START = 25;

typedef enum SurveyPhase { SURVEY_NEW, SURVEY_PLAYING, SURVEY_CONFIRMING, SURVEY_OVER } SurveyPhase;

// One thread's work at a time: an episode, or the confirming of a place.
typedef struct Lane {
    bool busy;
    Scene *scene;
    const char *state; // Where its episode starts.
    Episode episode;
    bool playing; // The episode has started.
    bool failed;
    Error error;

    Place *place;
    int sighting; // The one that is being played.
    Recheck recheck;
    SurveyFinding finding; // `count` is 0 unless it was confirmed.
} Lane;

struct Survey {
    SurveyConfig config;
    SurveyReport report;
    SurveyPhase phase;
    uint64_t random;
    Starts starts;
    Place *places;
    int places_confirmed;
    Lane *lanes;
    int lane_count;

    double deadline; // These two are of the present survey_advance.
    atomic_int next_lane;
};

SurveyFinding *findings_clone(const SurveyFinding *findings) {
    SurveyFinding *copy = NULL;
    arrappend(copy, findings, arrlenu(findings));
    for (int i = 0; i < arrlen(copy); i++) copy[i].take = take_clone(&findings[i].take);
    return copy;
}

void findings_free(SurveyFinding *findings) {
    for (int i = 0; i < arrlen(findings); i++) take_free(&findings[i].take);
    arrfree(findings);
}

Survey *survey_new(SurveyConfig config) {
    Survey *survey = memory_new(1, sizeof *survey);
    survey->config = config;
    survey->random = config.seed;
    // About as many lanes as rounds: lanes use the cores, and rounds build on one another.
    double lanes = exp2(round(log2(config.seconds / EPISODE_SECONDS) / 2));
    survey->lane_count = (int)fmin(fmax(lanes, 1), LANE_LIMIT);
    survey->lanes = memory_new((size_t)survey->lane_count, sizeof(Lane));
    return survey;
}

void survey_free(Survey *survey) {
    if (!survey) return;
    for (Lane *lane = survey->lanes; lane < survey->lanes + survey->lane_count; lane++) {
        episode_free(&lane->episode);
        recheck_free(&lane->recheck);
        take_free(&lane->finding.take);
        scene_free(lane->scene);
    }
    free(survey->lanes);
    findings_free(survey->report.findings);
    ground_map_free(&survey->report.ground);
    places_free(&survey->places);
    starts_free(&survey->starts);
    free(survey);
}

const SurveyReport *survey_report(const Survey *survey) {
    return &survey->report;
}

// ---- A lane's work, on any thread. Each function returns whether there is more.

static bool start_episode(const Survey *survey, Lane *lane) {
    SceneOpener opener = survey->config.opener;
    if (lane->scene && survey->starts.all) {
        lane->failed = !scene_rewind(lane->scene, lane->state, &lane->error);
    } else {
        scene_free(lane->scene);
        lane->scene = opener.open(opener.context, lane->state, &lane->error);
        lane->failed = !lane->scene;
    }
    if (lane->failed) return false;
    episode_start(&lane->episode, &survey->report.avatar, lane->scene, lane->state);
    return lane->playing = true;
}

static bool play(const Survey *survey, Lane *lane) {
    if (!lane->playing) return start_episode(survey, lane);
    EpisodeStep result = episode_step(&lane->episode, lane->scene, &lane->error);
    lane->failed = result == EPISODE_FAILED;
    return result == EPISODE_GOES_ON;
}

static bool confirm(const Survey *survey, Lane *lane) {
    const Sighting *sighting = &lane->place->sightings[lane->sighting];
    if (!lane->recheck.scene)
        return recheck_start(&lane->recheck, survey->config.opener, &survey->report.avatar,
                             &sighting->take, &lane->error);
    if (recheck_step(&lane->recheck)) return true;
    const Fault *fault = fault_watch_find(&lane->recheck.watch, &sighting->fault);
    if (fault)
        lane->finding = (SurveyFinding){*fault, lane->place->count, take_clone(&sighting->take)};
    recheck_free(&lane->recheck);
    return lane->finding.count == 0 && ++lane->sighting < lane->place->sighting_count;
}

static void work(void *context) {
    Survey *survey = context;
    for (int i; (i = atomic_fetch_add(&survey->next_lane, 1)) < survey->lane_count;) {
        Lane *lane = &survey->lanes[i];
        for (int steps = 1; lane->busy; steps++) {
            lane->busy =
                survey->phase == SURVEY_PLAYING ? play(survey, lane) : confirm(survey, lane);
            if (steps % STEPS_A_CLOCK_READING == 0 && clock_now() > survey->deadline) return;
        }
    }
}

// ---- Between rounds

static void collect_episodes(Survey *survey) {
    SurveyReport *report = &survey->report;
    for (Lane *lane = survey->lanes; lane < survey->lanes + survey->lane_count; lane++) {
        if (lane->failed && !report->failed) report->error = lane->error;
        report->failed |= lane->failed;
        Episode *episode = &lane->episode;
        fault_watch_finish(&episode->watch);
        places_add_episode(&survey->places, episode);
        starts_add_episode(&survey->starts, episode);
        ground_map_merge(&report->ground, &episode->ground);
        report->seconds_played += episode->player.time;
        episode_free(episode);
        lane->busy = lane->playing = false;
    }
    report->place_count = (int)arrlen(survey->places);
}

static void deal_episodes(Survey *survey) {
    double left = survey->config.seconds - survey->report.seconds_played;
    double seconds = survey->starts.all ? EPISODE_SECONDS : EPISODE_SECONDS_FROM_START;
    for (int i = 0; i < survey->lane_count && left > 0; i++, left -= seconds) {
        Lane *lane = &survey->lanes[i];
        lane->busy = true;
        lane->state = starts_choose(&survey->starts, &survey->report.ground, &survey->random);
        lane->episode =
            (Episode){.pilot.random = (uint64_t)(pilot_random(&survey->random) * 0x1p53),
                      .known = &survey->report.ground,
                      .seconds = fmin(seconds, left),
                      .saves = survey->starts.all != NULL};
    }
}

static int compare_findings(const void *first, const void *second) {
    const SurveyFinding *a = first, *b = second;
    // Every fall is as bad, so there the one that is easiest to come upon is the worst.
    bool by_size = a->fault.kind != FAULT_FELL;
    const double keys[][2] = {
        {a->fault.kind, b->fault.kind}, {by_size * b->fault.size, by_size * a->fault.size},
        {b->count, a->count},           {a->fault.at.x, b->fault.at.x},
        {a->fault.at.z, b->fault.at.z},
    };
    for (int i = 0; i < COUNT_OF(keys); i++)
        if (keys[i][0] != keys[i][1]) return keys[i][0] < keys[i][1] ? -1 : 1;
    return 0;
}

// Collects the lanes' findings, and gives them the next places. False once there are no more.
static bool deal_places(Survey *survey) {
    bool dealt = false;
    for (Lane *lane = survey->lanes; lane < survey->lanes + survey->lane_count; lane++) {
        if (lane->finding.count > 0) arrput(survey->report.findings, lane->finding);
        lane->finding = (SurveyFinding){0};
        lane->sighting = 0;
        lane->busy = survey->places_confirmed < arrlen(survey->places);
        if (lane->busy) lane->place = &survey->places[survey->places_confirmed++];
        dealt |= lane->busy;
    }
    return dealt;
}

static void begin_round(Survey *survey) {
    SurveyReport *report = &survey->report;
    if (survey->phase == SURVEY_NEW) {
        report->failed =
            !starts_begin(&survey->starts, &report->avatar, survey->config.opener, &report->error);
        survey->phase = SURVEY_PLAYING;
    }
    if (survey->phase == SURVEY_PLAYING) {
        collect_episodes(survey);
        if (!report->failed && report->seconds_played < survey->config.seconds - 1e-6) {
            deal_episodes(survey);
            return;
        }
        survey->phase = SURVEY_CONFIRMING;
    }
    if (deal_places(survey)) return;
    if (report->findings)
        qsort(report->findings, arrlenu(report->findings), sizeof(SurveyFinding), compare_findings);
    survey->phase = SURVEY_OVER;
}

static int count_busy(const Survey *survey) {
    int count = 0;
    for (int i = 0; i < survey->lane_count; i++) count += survey->lanes[i].busy;
    return count;
}

bool survey_advance(Survey *survey, double deadline, int thread_count) {
    survey->deadline = deadline;
    do {
        if (survey->phase != SURVEY_OVER && count_busy(survey) == 0) begin_round(survey);
        atomic_store(&survey->next_lane, 0);
        Thread threads[LANE_LIMIT];
        int started = 0, wanted = min_int(thread_count, count_busy(survey)) - 1;
        // With fewer threads it only takes longer.
        while (started < wanted && thread_start(&threads[started], work, survey, IGNORE_ERROR))
            started++;
        work(survey);
        while (started > 0) thread_join(&threads[--started]);
    } while (survey->phase != SURVEY_OVER && clock_now() < deadline);
    return survey->phase != SURVEY_OVER;
}

void survey_stop(Survey *survey) {
    if (survey->phase == SURVEY_PLAYING) collect_episodes(survey);
    if (survey->phase < SURVEY_CONFIRMING) survey->phase = SURVEY_CONFIRMING;
}
