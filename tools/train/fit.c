// The trainer's inner loop: fits the network to labelled positions, by Adam on the squared error in
// winning chances. It is C because it needs the processor's widest vectors. main.ts compiles it
// with the constants of shape.ts. Both networks are in the format of weights.bin.
//
//   fit STEPS HELD_OUT_FILE TRAINING_FILE... < old network > new network

#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BATCH 8192
#define RATE 0.0015f
#define DECAY 0.03f
#define LIMIT 1.98f

typedef struct __attribute__((packed)) {
  uint8_t squares[32];
  int16_t score;
} Record;

typedef struct {
  Record *records;
  size_t count;
} Data;

typedef struct {
  float input[INPUTS][WIDTH], bias[WIDTH], output[BUCKETS][2][WIDTH], output_bias[BUCKETS];
} Network;

#define WEIGHTS (sizeof(Network) / sizeof(float))
#define FLAT(network) ((float *)&(network))

// The engine has only rounded weights, so `rounded` makes the predictions, and `exact` learns.
static _Alignas(64) Network exact, rounded, gradient, mean, spread;
static _Alignas(64) int16_t whole[INPUTS + 1][WIDTH]; // The rounded input weights and bias, as the engine has them.
static const int material[8] = {MATERIAL};
static uint64_t seed = 1;

static uint32_t next_random(void) {
  seed = seed * 6364136223846793005u + 1442695040888963407u;
  return seed >> 32;
}

static float sigmoid(float x) { return 1 / (1 + expf(-x)); }
static float clamp(float x, float low, float high) { return x < low ? low : x > high ? high : x; }

// Not inlined, so that the compiler turns each into plain vector code.
__attribute__((noinline)) static void add_whole(int16_t *restrict to, const int16_t *restrict row) {
  for (int n = 0; n < WIDTH; n++) to[n] += row[n];
}

__attribute__((noinline)) static void add(float *restrict to, const float *restrict row) {
  for (int n = 0; n < WIDTH; n++) to[n] += row[n];
}

// Returns the squared error on one position and, if `learn`, adds its gradient.
static float visit(const Record *record, int learn) {
  int pieces[33], squares[33], inputs[2][32], mirror[2] = {0, 0}, count = 0, balance = 0;
  for (int square = 0; square < 64; square++) {
    int piece = record->squares[square / 2] >> 4 * (square % 2) & 15;
    pieces[count] = piece;
    squares[count] = square;
    count += piece != 0;
  }
  for (int i = 0; i < count; i++) {
    if ((pieces[i] & 7) == 6) mirror[pieces[i] >> 3] = squares[i] & 4 ? 7 : 0;
    balance += material[pieces[i] & 7] * (pieces[i] >> 3 ? -1 : 1);
  }

  int bucket = (count - 1) * BUCKETS / 32;
  float active[2][WIDTH], sum = rounded.output_bias[bucket] + (float)balance / SCALE;
  for (int side = 0; side < 2; side++) {
    _Alignas(64) int16_t sums[WIDTH];
    memcpy(sums, whole[INPUTS], sizeof sums);
    for (int i = 0; i < count; i++) {
      int kind = (pieces[i] >> 3 ^ side) * 6 + (pieces[i] & 7) - 1;
      inputs[side][i] = kind * 64 + (squares[i] ^ side * 56 ^ mirror[side]);
      add_whole(sums, whole[inputs[side][i]]);
    }
    for (int n = 0; n < WIDTH; n++) active[side][n] = clamp((float)sums[n] / INPUT_UNIT, 0, 1);
    for (int n = 0; n < WIDTH; n++)
      sum += active[side][n] * active[side][n] * rounded.output[bucket][side][n];
  }

  float label = sigmoid((float)record->score / SCALE);
  float predicted = sigmoid(sum), error = predicted - label;
  if (!learn) return error * error;

  // The small constant keeps it learning in decided positions, where the sigmoid is flat.
  float slope = error * (predicted * (1 - predicted) + 0.02f);
  gradient.output_bias[bucket] += slope;
  for (int side = 0; side < 2; side++) {
    _Alignas(64) float blame[WIDTH];
    for (int n = 0; n < WIDTH; n++) {
      float value = active[side][n];
      gradient.output[bucket][side][n] += slope * value * value;
      blame[n] = 2 * slope * rounded.output[bucket][side][n] * value * (value < 1);
    }
    add(gradient.bias, blame);
    for (int i = 0; i < count; i++) add(gradient.input[inputs[side][i]], blame);
  }
  return error * error;
}

static void step(float rate) {
  for (size_t i = 0; i < WEIGHTS; i++) {
    float slope = FLAT(gradient)[i];
    float m = FLAT(mean)[i] += 0.1f * (slope - FLAT(mean)[i]);
    float s = FLAT(spread)[i] += 0.005f * (slope * slope - FLAT(spread)[i]);
    float moved = FLAT(exact)[i] * (1 - rate * DECAY) - rate * m / (sqrtf(s) + 1e-6f);
    float unit = i < OUTPUTS_AT ? INPUT_UNIT : OUTPUT_UNIT;
    FLAT(exact)[i] = clamp(moved, -LIMIT, LIMIT);
    FLAT(rounded)[i] = rintf(FLAT(exact)[i] * unit) / unit;
    FLAT(gradient)[i] = 0;
  }
  for (size_t i = 0; i < OUTPUTS_AT; i++) ((int16_t *)whole)[i] = rintf(FLAT(rounded)[i] * INPUT_UNIT);
}

static Data load(char **paths, int count) {
  Data data = {NULL, 0};
  for (int i = 0; i < count; i++) {
    FILE *file = fopen(paths[i], "rb");
    if (!file) perror(paths[i]), exit(1);
    fseek(file, 0, SEEK_END);
    size_t added = ftell(file) / sizeof(Record);
    rewind(file);
    data.records = realloc(data.records, (data.count + added) * sizeof(Record));
    if (!data.records) perror("fit"), exit(1);
    data.count += fread(data.records + data.count, sizeof(Record), added, file);
    fclose(file);
  }
  return data;
}

static void shuffle(Data data) {
  for (size_t i = data.count; i > 1; i--) {
    size_t other = (uint64_t)next_random() * i >> 32;
    Record kept = data.records[i - 1];
    data.records[i - 1] = data.records[other];
    data.records[other] = kept;
  }
}

static double error_on(Data data) {
  double total = 0;
  for (size_t i = 0; i < data.count; i++) total += visit(data.records + i, 0);
  return total / data.count;
}

static void read_network(void) {
  for (size_t i = 0; i < WEIGHTS; i++) {
    int low = getchar();
    if (i < OUTPUTS_AT) FLAT(exact)[i] = (float)(int8_t)low / INPUT_UNIT;
    else FLAT(exact)[i] = (float)(int16_t)(low | getchar() << 8) / OUTPUT_UNIT;
  }
}

static void write_network(void) {
  for (size_t i = 0; i < WEIGHTS; i++) {
    int weight = rintf(FLAT(rounded)[i] * (i < OUTPUTS_AT ? INPUT_UNIT : OUTPUT_UNIT));
    putchar(weight);
    if (i >= OUTPUTS_AT) putchar(weight >> 8);
  }
}

int main(int argc, char **argv) {
  int steps = atoi(argv[1]);
  Data held_out = load(argv + 2, 1), training = load(argv + 3, argc - 3);
  read_network();
  step(0);
  fprintf(stderr, "Step 0: held-out error %.6f\n", error_on(held_out));

  size_t next = training.count;
  for (int done = 1; done <= steps; done++) {
    double error = 0;
    for (int i = 0; i < BATCH; i++) {
      if (next == training.count) shuffle(training), next = 0;
      error += visit(training.records + next++, 1);
    }
    // The rate warms up, and then falls in a straight line.
    step(RATE * fminf(done / (0.02f * steps), 1 - (float)done / steps));
    if (done * 10 / steps > (done - 1) * 10 / steps)
      fprintf(stderr, "Step %d: held-out error %.6f, batch %.6f\n", done, error_on(held_out), error / BATCH);
  }
  write_network();
}
