/** Paints the host's strokes, as the window's painter does. */

import { imageOf } from "./art.js";

/** @typedef {CanvasRenderingContext2D} Context */
/** @typedef {import("./types.js").Shape} Shape */

const FONT = '"Liberation Sans", Arial, Helvetica, sans-serif';
const LINE_HEIGHT = 1.22;
const SHADOW = "#00000048";
// Text is set at one size and scaled, since browsers have a smallest font.
const SET_AT = 64;
const FAR_AWAY = 10000;

/**
 * @param {Context} context
 * @param {import("./types.js").Stroke[]} strokes
 * @param {boolean} up Whether y points up.
 */
export function paint(context, strokes, up) {
  const density = Math.abs(context.getTransform().a);
  for (const stroke of strokes) {
    context.save();
    if (stroke.kind === "text" || stroke.kind === "picture" || stroke.kind === "inset") {
      const [x, y, width, height] = stroke.box;
      context.translate(x + width / 2, y + height / 2);
      context.scale(1, up ? -1 : 1);
      if (stroke.kind === "inset") {
        paintInset(context, stroke);
      } else {
        context.rotate(((stroke.angle ?? 0) * -Math.PI) / 180);
        if (stroke.kind === "text") paintText(context, stroke);
        else paintPicture(context, stroke, density);
      }
    } else {
      paintShape(context, stroke, up, density);
    }
    context.restore();
  }
}

/**
 * @param {Context} context
 * @param {import("./types.js").Picture} picture
 * @param {number} density
 */
function paintPicture(context, { art, box: [, , width, height], opacity = 1 }, density) {
  const image = imageOf(art, Math.max(width, height) * density);
  context.globalAlpha = opacity;
  if (image) context.drawImage(image, -width / 2, -height / 2, width, height);
}

/**
 * @param {Context} context
 * @param {import("./types.js").Words} text
 */
function paintText(context, { box: [, , width, height], lines, size, ...style }) {
  const scale = size / SET_AT;
  const step = size * LINE_HEIGHT;
  const top = style.top ? -height / 2 : (-step * lines.length) / 2;
  const x = { left: -width / 2, centre: 0, right: width / 2 }[style.align] / scale;
  context.scale(scale, scale);
  context.font = `${style.bold ? "bold " : ""}${SET_AT}px ${FONT}`;
  context.textAlign = style.align === "centre" ? "center" : style.align;
  context.lineJoin = "round";
  context.lineWidth = SET_AT / 4.5;
  context.fillStyle = style.fill;
  context.strokeStyle = style.outline ?? style.fill;
  lines.forEach((line, index) => {
    const y = (top + (index + 0.5) * step + size * 0.35) / scale;
    if (style.outline) context.strokeText(line, x, y, width / scale);
    context.fillText(line, x, y, width / scale);
  });
}

/**
 * @param {Context} context
 * @param {import("./types.js").Inset} inset
 */
function paintInset(context, { box, source: [x, y, width, height], up, strokes }) {
  const scale = Math.min(box[2] / width, box[3] / height);
  context.scale(scale, up ? -scale : scale);
  context.translate(-x - width / 2, -y - height / 2);
  context.beginPath();
  context.rect(x, y, width, height);
  context.clip();
  paint(context, strokes, up);
}

/**
 * @param {Context} context
 * @param {Shape} shape
 * @param {boolean} up
 * @param {number} density
 */
function paintShape(context, shape, up, density) {
  const path = pathOf(shape);
  const { fill, stroke, shadow, blur } = shape;
  context.lineWidth = shape.width ?? 1;
  context.lineCap = context.lineJoin = "round";
  const filled = () => context.fill(path, "evenodd");
  const outlined = () => context.stroke(path);
  if (shadow) softly(context, SHADOW, shadow * density, shadow * density, fill ? filled : outlined);
  if (fill && blur && !shape.fade_to) {
    softly(context, fill, blur * density, 0, filled);
  } else if (fill) {
    context.fillStyle = shape.fade_to ? gradient(context, shape, [fill, shape.fade_to], up) : fill;
    filled();
  }
  if (stroke) {
    context.setLineDash(shape.dash ?? []);
    context.strokeStyle = stroke;
    if (blur) softly(context, stroke, blur * density, 0, outlined);
    else outlined();
  }
}

/**
 * Not every browser can blur, but all cast shadows: draw out of sight, and keep the shadow.
 * @param {Context} context
 * @param {string} colour
 * @param {number} blur
 * @param {number} drop
 * @param {() => void} draw
 */
function softly(context, colour, blur, drop, draw) {
  context.save();
  context.setTransform(new DOMMatrix().translate(-FAR_AWAY, 0).multiply(context.getTransform()));
  context.fillStyle = context.strokeStyle = "#000";
  context.shadowColor = colour;
  context.shadowBlur = 2 * blur;
  context.shadowOffsetX = FAR_AWAY;
  context.shadowOffsetY = drop;
  draw();
  context.restore();
}

/**
 * @param {Context} context
 * @param {Shape} shape
 * @param {string[]} colours
 * @param {boolean} up
 */
function gradient(context, { kind, box = [0, 0, 0, 0] }, colours, up) {
  const [x, y, width, height] = box;
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  const fade =
    kind === "oval"
      ? context.createRadialGradient(
          middleX,
          middleY,
          0,
          middleX,
          middleY,
          Math.max(width, height, 0) / 2,
        )
      : context.createLinearGradient(x, up ? y + height : y, x, up ? y : y + height);
  for (const [index, colour] of colours.entries()) fade.addColorStop(index, colour);
  return fade;
}

/** @param {Shape} shape */
function pathOf({ kind, box = [0, 0, 0, 0], paths = [], rounding = 0 }) {
  const path = new Path2D();
  const [x, y, width, height] = box;
  if (kind === "oval") {
    const [across, down] = [Math.abs(width / 2), Math.abs(height / 2)];
    path.ellipse(x + width / 2, y + height / 2, across, down, 0, 0, 2 * Math.PI);
  } else if (kind === "box" && rounding > 0 && path.roundRect) {
    path.roundRect(x, y, width, height, rounding);
  } else if (kind === "box") {
    path.rect(x, y, width, height);
  }
  for (const numbers of paths) trace(path, numbers, kind === "area", rounding);
  return path;
}

/**
 * @param {Path2D} path
 * @param {number[]} numbers
 * @param {boolean} closed
 * @param {number} rounding
 */
function trace(path, numbers, closed, rounding) {
  const count = numbers.length / 2;
  /** @type {(index: number, other: number, reach: number) => [number, number]} */
  const towards = (index, other, reach) => {
    const [x, y] = [numbers[2 * index], numbers[2 * index + 1]];
    const at = 2 * ((other + count) % count);
    const [across, down] = [numbers[at] - x, numbers[at + 1] - y];
    const share = Math.min(0.5, reach / (Math.hypot(across, down) || 1));
    return [x + across * share, y + down * share];
  };
  for (let index = 0; index < count; index++) {
    const reach = closed || (index > 0 && index < count - 1) ? rounding : 0;
    path[index ? "lineTo" : "moveTo"](...towards(index, index - 1, reach));
    if (reach)
      path.quadraticCurveTo(...towards(index, index, 0), ...towards(index, index + 1, reach));
  }
  if (closed) path.closePath();
}
