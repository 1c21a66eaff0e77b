// AssemblyScript. `npx tsx scripts/build-kernels.ts` compiles it to assets/kernels/matrix.wasm.
// Matrices are 32-bit floats, row by row. Addresses and strides are in bytes. No step is fused or
// approximate, so every machine gets the same bits.

const FLOAT: usize = 4;
const VECTOR: usize = 16;

const TILE_ROWS: usize = 4;

/** Smaller numbers become zero before they can decay into denormals, which x86 handles slowly. */
const NEGLIGIBLE: f32 = 1e-30;

@inline function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Adds the first `bytes` of a vector, or all of it. */
@inline function addLanes(at: usize, sums: v128, bytes: usize): void {
  const total = f32x4.add(v128.load(at), sums);
  if (bytes >= VECTOR) {
    v128.store(at, total);
    return;
  }
  v128.store32_lane(at, total, 0);
  if (bytes > FLOAT) v128.store32_lane(at, total, 1, FLOAT);
  if (bytes > 2 * FLOAT) v128.store32_lane(at, total, 2, 2 * FLOAT);
}

@inline function addToRow(at: usize, x: v128, y: v128, z: v128, vectors: usize, bytes: usize): void {
  if (vectors > 2) addLanes(at + 2 * VECTOR, z, bytes - 2 * VECTOR);
  if (vectors > 1) addLanes(at + VECTOR, y, vectors > 2 ? VECTOR : bytes - VECTOR);
  addLanes(at, x, vectors > 1 ? VECTOR : bytes);
}

/**
 * Four rows of one to three `vectors`, a constant, so that the compiler drops the unused sums. The
 * last vector may reach past the `bytes` left in the row: those lanes are worked out but not stored.
 */
@inline function multiplyTile(
  c: usize, a: usize, aDown: usize, aAcross: usize, b: usize, inner: usize, width: usize,
  vectors: usize, bytes: usize,
): void {
  let x0 = f32x4.splat(0), x1 = x0, x2 = x0, x3 = x0;
  let y0 = x0, y1 = x0, y2 = x0, y3 = x0;
  let z0 = x0, z1 = x0, z2 = x0, z3 = x0;
  const end = b + inner * width;
  do {
    const x = v128.load(b);
    const y = vectors > 1 ? v128.load(b, VECTOR) : x;
    const z = vectors > 2 ? v128.load(b, 2 * VECTOR) : x;
    const a0 = v128.load32_splat(a);
    x0 = plusProduct(x0, a0, x);
    y0 = plusProduct(y0, a0, y);
    z0 = plusProduct(z0, a0, z);
    const a1 = v128.load32_splat(a + aDown);
    x1 = plusProduct(x1, a1, x);
    y1 = plusProduct(y1, a1, y);
    z1 = plusProduct(z1, a1, z);
    const a2 = v128.load32_splat(a + 2 * aDown);
    x2 = plusProduct(x2, a2, x);
    y2 = plusProduct(y2, a2, y);
    z2 = plusProduct(z2, a2, z);
    const a3 = v128.load32_splat(a + 3 * aDown);
    x3 = plusProduct(x3, a3, x);
    y3 = plusProduct(y3, a3, y);
    z3 = plusProduct(z3, a3, z);
    a += aAcross;
    b += width;
  } while (b < end);
  addToRow(c, x0, y0, z0, vectors, bytes);
  addToRow(c + width, x1, y1, z1, vectors, bytes);
  addToRow(c + 2 * width, x2, y2, z2, vectors, bytes);
  addToRow(c + 3 * width, x3, y3, z3, vectors, bytes);
}

/** into += factor · from, over `width` bytes. */
export function addScaled(into: usize, from: usize, factor: f32, width: usize): void {
  const factors = f32x4.splat(factor);
  let at: usize = 0;
  for (; at + VECTOR <= width; at += VECTOR) {
    v128.store(into + at, plusProduct(v128.load(into + at), factors, v128.load(from + at)));
  }
  for (; at < width; at += FLOAT) {
    store<f32>(into + at, load<f32>(into + at) + factor * load<f32>(from + at));
  }
}

/** A lone row, as in play. Boards and rectified outputs are mostly zeros, which it skips. */
function multiplyRow(c: usize, a: usize, aAcross: usize, b: usize, inner: usize, width: usize): void {
  for (const end = b + inner * width; b < end; b += width, a += aAcross) {
    const factor = load<f32>(a);
    if (factor != 0) addScaled(c, b, factor, width);
  }
}

/** C += A·B. A is read through its two strides, so swapping them transposes it for nothing. */
export function multiply(
  c: usize, a: usize, aDown: usize, aAcross: usize, b: usize,
  rows: usize, inner: usize, columns: usize,
): void {
  if (inner == 0) return;
  const width = columns * FLOAT;
  for (; rows >= TILE_ROWS; rows -= TILE_ROWS, c += TILE_ROWS * width, a += TILE_ROWS * aDown) {
    for (let at: usize = 0; at < width; ) {
      const bytes = width - at;
      const vectors = (bytes + VECTOR - 1) / VECTOR;
      if (vectors == 1) {
        multiplyTile(c + at, a, aDown, aAcross, b + at, inner, width, 1, bytes);
        at += VECTOR;
      } else if (vectors == 2 || vectors == 4) {
        multiplyTile(c + at, a, aDown, aAcross, b + at, inner, width, 2, bytes);
        at += 2 * VECTOR;
      } else {
        multiplyTile(c + at, a, aDown, aAcross, b + at, inner, width, 3, bytes);
        at += 3 * VECTOR;
      }
    }
  }
  for (; rows > 0; rows--, c += width, a += aDown) multiplyRow(c, a, aAcross, b, inner, width);
}

export function transpose(into: usize, from: usize, rows: usize, columns: usize): void {
  for (let column: usize = 0; column < columns; column++) {
    let source = from + column * FLOAT;
    for (const end = into + rows * FLOAT; into < end; into += FLOAT, source += columns * FLOAT) {
      store<f32>(into, load<f32>(source));
    }
  }
}

/** Zeroes each value whose gate is not positive. Both arrays are padded to whole vectors. */
export function gate(values: usize, gates: usize, width: usize): void {
  for (let at: usize = 0; at < width; at += VECTOR) {
    const open = f32x4.gt(v128.load(gates + at), f32x4.splat(0));
    v128.store(values + at, v128.and(v128.load(values + at), open));
  }
}

/** A running average moved toward `latest`. */
@inline function blend(at: usize, decay: f32, latest: v128): v128 {
  const kept = f32x4.mul(f32x4.splat(decay), v128.load(at));
  const average = plusProduct(kept, f32x4.splat(1 - decay), latest);
  v128.store(at, v128.and(average, f32x4.gt(f32x4.abs(average), f32x4.splat(NEGLIGIBLE))));
  return average;
}

/** One Adam update, which also clears the gradients. All arrays are padded to whole vectors. */
export function adam(
  parameters: usize, gradients: usize, means: usize, squares: usize, width: usize,
  rate: f32, meanDecay: f32, squareDecay: f32, epsilon: f32,
): void {
  for (let at: usize = 0; at < width; at += VECTOR) {
    const gradient = v128.load(gradients + at);
    const mean = blend(means + at, meanDecay, gradient);
    const square = blend(squares + at, squareDecay, f32x4.mul(gradient, gradient));
    const step = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon)));
    v128.store(parameters + at, plusProduct(v128.load(parameters + at), f32x4.splat(-rate), step));
    v128.store(gradients + at, f32x4.splat(0));
  }
}
