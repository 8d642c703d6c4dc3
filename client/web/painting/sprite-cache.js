// Sprites are rasterised once for each zoom step, in tiles, so that a large one such as the ground
// costs only what is on the screen. One that stands upright at a steady size is rasterised at just
// that size and copied pixel for pixel, which without a GPU is several times quicker than scaling.

/** @typedef {import('./painter.js').Canvas} Canvas */
/** @typedef {import('./painter.js').Context} Context */
/** @typedef {import('./painter.js').Drawing} Drawing */

const TILE = 512;
// Tiles overlap by this much, or seams would show between them.
const OVERLAP = 2;
const STEPS_PER_DOUBLING = 2;
const FINE_PIXEL_RATIO = 2;
// iOS kills a page that holds too much canvas.
const MAX_CACHED_PIXELS = 24_000_000;

/**
 * The part of a drawing's own space that can reach the canvas.
 * @param {Context} context
 */
function visibleBox(context) {
  const { width, height } = context.canvas;
  const inverse = context.getTransform().inverse();
  const corners = [0, width].flatMap((x) =>
    [0, height].map((y) => inverse.transformPoint({ x, y })),
  );
  const xs = corners.map((corner) => corner.x);
  const ys = corners.map((corner) => corner.y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

/** @param {number} scale */
function densityFor(scale) {
  const step = Math.ceil(Math.log2(scale) * STEPS_PER_DOUBLING - 0.1);
  return 2 ** (step / STEPS_PER_DOUBLING);
}

/**
 * Shifts the transform so that a point falls on a corner of a pixel.
 * @param {Context} context
 * @param {number} x
 * @param {number} y
 */
function snapToPixels(context, x, y) {
  const { a, d, e, f } = context.getTransform();
  context.setTransform(a, 0, 0, d, Math.round(e + a * x) - a * x, Math.round(f + d * y) - d * y);
}

export class SpriteCache {
  /** @type {Map<string, Canvas>} Least recently used first. */
  #tiles = new Map();
  #pixels = 0;
  /** @type {Set<string>} Each sprite with its scale, in this frame and in the one before. */
  #sizes = new Set();
  /** @type {Set<string>} */
  #lastSizes = new Set();
  /** On a coarse screen, slow movement would show its steps from pixel to pixel. */
  #hasFinePixels = false;
  #makeCanvas;

  /** @param {() => Canvas} makeCanvas */
  constructor(makeCanvas) {
    this.#makeCanvas = makeCanvas;
  }

  /**
   * Draws under the context's transform.
   * @param {Context} context
   * @param {number} sprite
   * @param {Drawing} drawing
   * @param {number} scale Device pixels for each of the drawing's units.
   */
  draw(context, sprite, drawing, scale) {
    const [x, y, width, height] = drawing.box;
    const isLarge = Math.max(width, height) * scale > TILE;
    const isCopied = (isLarge || this.#hasFinePixels) && this.#isSteady(context, sprite, scale);
    const density = isCopied ? scale : densityFor(scale);
    if (isCopied) {
      snapToPixels(context, x, y);
      context.imageSmoothingEnabled = false;
    }
    const side = TILE / density;
    const [left, top, right, bottom] = isLarge ? visibleBox(context) : [x, y, Infinity, Infinity];

    const firstRow = Math.max(0, Math.floor((top - y) / side));
    const firstColumn = Math.max(0, Math.floor((left - x) / side));
    for (let row = firstRow; row * side < Math.min(height, bottom - y); row++) {
      for (let column = firstColumn; column * side < Math.min(width, right - x); column++) {
        const corner = { x: x + column * side, y: y + row * side };
        const key = `${sprite} ${density} ${column} ${row}`;
        const tile = this.#tiles.get(key) ?? this.#rasterise(drawing, corner, density);
        this.#tiles.delete(key);
        this.#tiles.set(key, tile);
        context.drawImage(tile, corner.x, corner.y, tile.width / density, tile.height / density);
      }
    }
    context.imageSmoothingEnabled = true;
  }

  /** @param {number} ratio Device pixels for each CSS pixel. */
  beginFrame(ratio) {
    this.#hasFinePixels = ratio >= FINE_PIXEL_RATIO;
    this.#lastSizes = this.#sizes;
    this.#sizes = new Set();
  }

  /** To be called between frames. */
  trim() {
    for (const key of this.#tiles.keys()) {
      if (this.#pixels <= MAX_CACHED_PIXELS) {
        break;
      }
      this.#drop(key);
    }
  }

  /** @param {number} [sprite] One sprite, or else all. */
  forget(sprite) {
    for (const key of this.#tiles.keys()) {
      if (sprite === undefined || key.startsWith(`${sprite} `)) {
        this.#drop(key);
      }
    }
  }

  /**
   * Whether it is upright, and was drawn at the same size in the last frame.
   * @param {Context} context
   * @param {number} sprite
   * @param {number} scale
   */
  #isSteady(context, sprite, scale) {
    const { a, b } = context.getTransform();
    const size = `${sprite} ${scale}`;
    this.#sizes.add(size);
    return a > 0 && b === 0 && (this.#lastSizes.size === 0 || this.#lastSizes.has(size));
  }

  /**
   * @param {Drawing} drawing
   * @param {{x: number, y: number}} corner
   * @param {number} density
   */
  #rasterise(drawing, corner, density) {
    const [x, y, width, height] = drawing.box;
    const tile = this.#makeCanvas();
    tile.width = Math.min(TILE + OVERLAP, Math.ceil((x + width - corner.x) * density));
    tile.height = Math.min(TILE + OVERLAP, Math.ceil((y + height - corner.y) * density));
    const context = /** @type {Context} */ (tile.getContext('2d'));
    context.scale(density, density);
    context.translate(-corner.x, -corner.y);
    drawing.paint(context);
    this.#pixels += tile.width * tile.height;
    return tile;
  }

  /** @param {string} key */
  #drop(key) {
    const tile = /** @type {Canvas} */ (this.#tiles.get(key));
    this.#pixels -= tile.width * tile.height;
    // Safari gives the memory back only when the canvas shrinks.
    tile.width = tile.height = 0;
    this.#tiles.delete(key);
  }
}
