// LeNet-5's training step in jax-js, for lenet.bench.js: wholly jitted, on its wasm device.

const KERNEL = 5;
const [MEAN_DECAY, SQUARE_DECAY, EPSILON] = [0.9, 0.999, 1e-8];

/** Ways to write the two convolutions with their pooling. Each gives channels-last features. */
function featureFinders({ numpy: np, lax, nn }) {
  const native = (pictures, [weights, biases]) => {
    const filters = biases.shape[0];
    const kernel = weights.reshape([KERNEL, KERNEL, -1, filters]).transpose([3, 2, 0, 1]);
    const sums = lax.conv(pictures, kernel, [1, 1], "VALID").add(biases.reshape([filters, 1, 1]));
    return lax.reduceWindow(nn.relu(sums), np.max, [2, 2], [2, 2]);
  };
  const unfolded = (pictures, [weights, biases]) => {
    const [batch, side] = [pictures.shape[0], pictures.shape[1] - KERNEL + 1];
    const shifts = Array.from({ length: KERNEL }, (_, at) => [at, at + side]);
    const beside = (array, axis) => {
      const whole = Array(axis).fill([]);
      const parts = shifts.map((span) => array.ref.slice(...whole, span));
      array.dispose();
      return np.concatenate(parts, 3);
    };
    const patches = beside(beside(pictures, 2), 1).reshape([batch * side * side, -1]);
    const sums = nn.relu(np.matmul(patches, weights).add(biases));
    return sums.reshape([batch, side / 2, 2, side / 2, 2, -1]).max([2, 4]);
  };
  return {
    "lax.conv": (pictures, layers) =>
      layers.reduce(native, pictures.transpose([0, 3, 1, 2])).transpose([0, 2, 3, 1]),
    "slices and matmul": (pictures, layers) => layers.reduce(unfolded, pictures),
  };
}

/** Our flat parameters as a pair of weights and biases for each layer. */
function layersOf(np, parameters, { channels, classes }) {
  const area = KERNEL * KERNEL;
  const inputs = [area * channels, area * 6, area * 16, 120, 84];
  let end = 0;
  const take = (count) => {
    end += count;
    return np.array(parameters.slice(end - count, end));
  };
  return [6, 16, 120, 84, classes].map((outputs, at) => [
    take(inputs[at] * outputs).reshape([inputs[at], outputs]),
    take(outputs),
  ]);
}

function trainer(jax, findFeatures, parameters, setting) {
  const { numpy: np, nn, tree } = jax;
  const { batch, side, channels, classes, rate } = setting;
  const loss = (layers, pictures, labels) => {
    let values = findFeatures(pictures, layers.slice(0, 2)).reshape([batch, -1]);
    for (const [at, [weights, biases]] of layers.slice(2).entries()) {
      values = np.matmul(at === 0 ? values : nn.relu(values), weights).add(biases);
    }
    return nn.logSoftmax(values).mul(nn.oneHot(labels, classes)).sum().div(-batch);
  };
  const blend = (decay) => (average, latest) => average.mul(decay).add(latest.mul(1 - decay));
  const update = jax.jit(({ layers, means, squares }, pictures, labels, unbiased) => {
    const [value, slopes] = jax.valueAndGrad(loss)(tree.ref(layers), pictures, labels);
    means = tree.map(blend(MEAN_DECAY), means, tree.ref(slopes));
    squares = tree.map(blend(SQUARE_DECAY), squares, tree.map(np.square, slopes));
    const move = (weights, mean, square) =>
      weights.sub(mean.ref.div(np.sqrt(square.ref).add(EPSILON)).mul(unbiased.ref));
    layers = tree.map(move, layers, means, squares);
    unbiased.dispose();
    return [value, { layers, means, squares }];
  });

  const zeros = () => layersOf(np, new Float32Array(parameters.length), setting);
  let state = { layers: layersOf(np, parameters, setting), means: zeros(), squares: zeros() };
  return async ({ pictures, labels }, step) => {
    const unbiased = (rate * Math.sqrt(1 - SQUARE_DECAY ** step)) / (1 - MEAN_DECAY ** step);
    const input = np.array(pictures).reshape([batch, side, side, channels]);
    const [value, next] = update(state, input, np.array(labels), np.array(unbiased));
    state = await jax.blockUntilReady(next);
    return value.item();
  };
}

/** For each way to write it, a function that takes one step from `parameters` on, giving the loss. */
export async function jaxTrainers(jax, parameters, setting) {
  await jax.init("wasm");
  jax.defaultDevice("wasm");
  return Object.fromEntries(
    Object.entries(featureFinders(jax)).map(([name, findFeatures]) => [
      `jax-js, ${name}`,
      trainer(jax, findFeatures, parameters, setting),
    ]),
  );
}
