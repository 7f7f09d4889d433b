/** Pictures and sounds, fetched when they are first needed. */

export const PICTURE_SIZES = [64, 128, 256, 512];
export const BOARD_SIZES = [1024, 2048, 3072];
const RETRY = 2000;

/** @type {Map<string, HTMLImageElement>} */
const images = new Map();
/** Each is called when a picture has arrived. @type {(() => void)[]} */
export const onArrival = [];

/**
 * The sharpest that has arrived. One of about this many pixels is sent for, if none is as large.
 * @param {string} name
 * @param {number} pixels
 */
export function imageOf(name, pixels, sizes = PICTURE_SIZES) {
  const wanted = sizes.find((size) => size >= pixels * 0.85) ?? sizes[sizes.length - 1];
  const ready = sizes.filter((size) => images.get(`${name}/${size}`)?.naturalWidth);
  const best = ready.find((size) => size >= wanted) ?? ready.pop();
  const key = `${name}/${wanted}`;
  if ((best ?? 0) < wanted && !images.has(key)) {
    const image = new Image();
    const arrived = () => {
      for (const redraw of onArrival) redraw();
    };
    image.onload = arrived;
    image.onerror = () => setTimeout(() => images.delete(key) && arrived(), RETRY);
    image.src = `art/${key}`;
    images.set(key, image);
  }
  return images.get(`${name}/${best}`);
}

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

// Browsers allow sound only once the guest has touched the page.
for (const event of ["pointerup", "keydown"]) {
  addEventListener(event, () => {
    speaker ??= new AudioContext();
    speaker.resume().catch(() => {});
  });
}

/**
 * @param {string} name
 * @param {number} strength
 */
export async function playSound(name, strength) {
  const context = speaker;
  if (context?.state !== "running") return;
  const fetched = async () => (await fetch(`sounds/${name}`)).arrayBuffer();
  if (!sounds.has(name))
    sounds.set(
      name,
      fetched().then((data) => context.decodeAudioData(data)),
    );
  try {
    const source = new AudioBufferSourceNode(context, { buffer: await sounds.get(name) });
    const volume = new GainNode(context, { gain: Math.min(1, strength) / 2 });
    source.connect(volume).connect(context.destination);
    source.start();
  } catch {
    // The game goes on in silence.
  }
}
