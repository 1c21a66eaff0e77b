// AssemblyScript. `npx tsx scripts/build-kernels.ts` compiles it to assets/kernels/windows.wasm.
// A square window that slides over pictures, which lie end to end, row by row, with each pixel's
// channels together. Addresses are in bytes. Loops move whole vectors, so they may read and write
// up to one vector past an array's end, where the workspace leaves room.

const FLOAT = 4;
const VECTOR = 16;

let height = 0, width = 0, size = 0, stride = 0, padding = 0;
/** How many places the window takes down and across a picture. */
let down = 0, across = 0;
/** The bytes in a pixel. */
let pixel = 0;

/** Each layer has an instance of its own, and says once what it slides over. */
export function configure(
  pictureHeight: i32, pictureWidth: i32, channels: i32,
  windowSize: i32, windowStride: i32, picturePadding: i32, placesDown: i32, placesAcross: i32,
): void {
  height = pictureHeight;
  width = pictureWidth;
  pixel = channels * FLOAT;
  size = windowSize;
  stride = windowStride;
  padding = picturePadding;
  down = placesDown;
  across = placesAcross;
}

@inline function clear(into: i32, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR) v128.store(into + at, f32x4.splat(0));
}

@inline function copy(into: i32, from: i32, bytes: i32): void {
  for (let at = 0; at < bytes; at += VECTOR) v128.store(into + at, v128.load(from + at));
}

@inline function add(into: i32, from: i32, bytes: i32): void {
  let at = 0;
  for (; at + VECTOR <= bytes; at += VECTOR) {
    v128.store(into + at, f32x4.add(v128.load(into + at), v128.load(from + at)));
  }
  for (; at < bytes; at += FLOAT) store<f32>(into + at, load<f32>(into + at) + load<f32>(from + at));
}

/** Moves one line of patches out of a picture, or with `folding` adds it back. */
@inline function moveLine(patch: i32, picture: i32, top: i32, folding: bool): i32 {
  const run = size * pixel, pitch = width * pixel;
  const end = across * stride - padding, bottom = top + size;
  for (let left = -padding; left < end; left += stride) {
    const before = max(0, -left) * pixel;
    const inside = run - before - max(0, left + size - width) * pixel;
    let source = picture + top * pitch + left * pixel + before;
    if (!folding && inside == run && top >= 0 && bottom <= height) {
      for (let y = top; y < bottom; y++, patch += run, source += pitch) copy(patch, source, run);
    } else {
      if (!folding) clear(patch, size * run);
      for (let y = top; y < bottom; y++, patch += run, source += pitch) {
        if (y < 0 || y >= height) continue;
        if (folding) add(source, patch + before, inside);
        else add(patch + before, source, inside);
      }
    }
    if (!folding) store<f32>(patch, 1);
    patch += FLOAT;
  }
  return patch;
}

@inline function moveLines(patches: i32, pictures: i32, first: i32, lines: i32, folding: bool): void {
  for (let line = first; line < first + lines; line++) {
    const picture = pictures + (line / down) * height * width * pixel;
    patches = moveLine(patches, picture, (line % down) * stride - padding, folding);
  }
}

/**
 * im2col: a row of `patches` for each place on some lines of places, which are counted through all
 * the pictures. A row holds what the window sees, then a 1 for the bias.
 */
export function unfold(patches: i32, pictures: i32, first: i32, lines: i32): void {
  moveLines(patches, pictures, first, lines, false);
}

/** col2im: adds each patch to the pixels that `unfold` takes it from. */
export function fold(patches: i32, pictures: i32, first: i32, lines: i32): void {
  moveLines(patches, pictures, first, lines, true);
}

/** The window's first pixel, on a line of places without padding. */
@inline function lineStart(line: i32): i32 {
  return ((line / down) * height + (line % down) * stride) * width * pixel;
}

/** The largest value of each channel in each place. */
export function pool(output: i32, input: i32, lines: i32): void {
  const bytes = pixel, run = size * pixel, pitch = width * pixel, span = size * pitch;
  const step = stride * pixel;
  for (let line = 0; line < lines; line++) {
    let corner = input + lineStart(line);
    for (const end = output + across * bytes; output < end; output += bytes, corner += step) {
      for (let channel = 0; channel < bytes; channel += VECTOR) {
        let most = f32x4.splat(-Infinity);
        for (let row = corner + channel, last = row + span; row < last; row += pitch) {
          for (let at = row; at < row + run; at += bytes) most = f32x4.max(most, v128.load(at));
        }
        v128.store(output + channel, most);
      }
    }
  }
}

/** Adds each output's gradient to that of the first input which equals the output. */
export function unpool(
  inputGradient: i32, outputGradient: i32, output: i32, input: i32, lines: i32,
): void {
  const bytes = pixel, run = size * pixel, pitch = width * pixel, span = size * pitch;
  const step = stride * pixel;
  for (let line = 0, place = 0; line < lines; line++) {
    let corner = lineStart(line);
    for (const end = place + across * bytes; place < end; place += bytes, corner += step) {
      for (let channel = 0; channel < bytes; channel += VECTOR) {
        const most = v128.load(output + place + channel);
        const ours = i32x4.lt_s(i32x4(0, 4, 8, 12), i32x4.splat(bytes - channel));
        let owed = v128.and(v128.load(outputGradient + place + channel), ours);
        for (let row = corner + channel, last = row + span; row < last; row += pitch) {
          for (let at = row; at < row + run; at += bytes) {
            const won = f32x4.eq(v128.load(input + at), most);
            const sum = f32x4.add(v128.load(inputGradient + at), v128.and(owed, won));
            v128.store(inputGradient + at, sum);
            owed = v128.andnot(owed, won);
          }
        }
      }
    }
  }
}
