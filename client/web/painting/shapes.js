// Paints the shapes of the art as paths, which unlike images can be painted at once and at any size.

/**
 * An SVG element as plain data, which can be sent to another thread.
 * @typedef {object} Shape
 * @property {string} tag
 * @property {Record<string, string | undefined>} attributes
 * @property {import('./display-list.js').Transform[]} transforms
 * @property {Shape[]} children
 */

/** @param {Shape} shape */
function pathOf({ tag, attributes }) {
  /** @param {string} name */
  const number = (name) => Number(attributes[name] ?? 0);
  const path = new Path2D(attributes.d);
  if (tag === 'circle' || tag === 'ellipse') {
    const [rx, ry] = [number('r') || number('rx'), number('r') || number('ry')];
    path.ellipse(number('cx'), number('cy'), rx, ry, 0, 0, 2 * Math.PI);
  } else if (tag === 'rect') {
    const [left, top] = [number('x'), number('y')];
    const [right, bottom] = [left + number('width'), top + number('height')];
    const radius = Math.min(number('rx'), number('width') / 2, number('height') / 2);
    path.moveTo(left + radius, top);
    path.arcTo(right, top, right, bottom, radius);
    path.arcTo(right, bottom, left, bottom, radius);
    path.arcTo(left, bottom, left, top, radius);
    path.arcTo(left, top, right, top, radius);
    path.closePath();
  }
  return path;
}

/**
 * @param {import('./painter.js').Context} context
 * @param {Shape} shape
 */
function paintShape(context, shape) {
  const path = pathOf(shape);
  const { attributes } = shape;
  context.globalAlpha *= Number(attributes.opacity ?? 1);
  if (attributes.fill && attributes.fill !== 'none') {
    context.fillStyle = attributes.fill;
    context.fill(path, attributes['fill-rule'] === 'evenodd' ? 'evenodd' : 'nonzero');
  }
  if (attributes.stroke) {
    context.strokeStyle = attributes.stroke;
    context.lineWidth = Number(attributes['stroke-width'] ?? 1);
    context.lineCap = context.lineJoin = 'round';
    context.stroke(path);
  }
}

/**
 * @param {import('./painter.js').Context} context
 * @param {Shape[]} shapes
 */
export function paintShapes(context, shapes) {
  for (const shape of shapes) {
    context.save();
    for (const transform of shape.transforms) {
      context.transform(...transform);
    }
    if (shape.tag === 'g') {
      paintShapes(context, shape.children);
    } else {
      paintShape(context, shape);
    }
    context.restore();
  }
}
