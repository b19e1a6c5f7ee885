/** Saves the drawings on stage as one file, which needs no style sheet and runs no script. */
import { download, slug } from '../files.ts';

const SVG = 'http://www.w3.org/2000/svg';
const MARGIN = 24;
const TITLE_HEIGHT = 34;
const PNG_SCALE = 2.5;

/** What the page's style sheets say about a shape, and the file must say for itself. */
const PROPERTIES = (
  'fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap ' +
  'stroke-linejoin opacity paint-order font-family font-size font-weight text-anchor ' +
  'text-decoration white-space'
).split(' ');

function create<Name extends keyof SVGElementTagNameMap>(
  name: Name,
  attributes: Record<string, string | number>,
) {
  const element = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes))
    element.setAttribute(attribute, String(value));
  return element;
}

function copyWithStyles(drawing: SVGSVGElement): SVGSVGElement {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const originals = drawing.querySelectorAll('*');
  copy.querySelectorAll('*').forEach((element, index) => {
    const style = getComputedStyle(originals[index]);
    for (const attribute of ['class', 'style', 'tabindex', 'role'])
      element.removeAttribute(attribute);
    if (element.tagName === 'g') return;
    for (const property of PROPERTIES)
      element.setAttribute(property, style.getPropertyValue(property));
  });
  copy.removeAttribute('style');
  return copy;
}

function compose(canvas: HTMLElement, title: string): SVGSVGElement {
  for (const animation of canvas.getAnimations({ subtree: true })) animation.finish();
  const { color, backgroundColor, fontFamily } = getComputedStyle(canvas);
  const heading = create('text', {
    x: MARGIN,
    y: MARGIN + 14,
    fill: color,
    'font-family': fontFamily,
    'font-size': 17,
    'font-weight': 600,
  });
  heading.textContent = title;

  const sheet = create('svg', {});
  sheet.append(create('rect', { width: '100%', height: '100%', fill: backgroundColor }), heading);
  let [right, bottom] = [0, MARGIN + TITLE_HEIGHT];
  for (const drawing of canvas.querySelectorAll<SVGSVGElement>('svg.drawing')) {
    const { width, height } = drawing.viewBox.baseVal;
    const copy = copyWithStyles(drawing);
    const placement = { x: MARGIN, y: bottom, width, height, overflow: 'visible' };
    for (const [name, value] of Object.entries(placement)) copy.setAttribute(name, String(value));
    sheet.append(copy);
    right = Math.max(right, width);
    bottom += height + MARGIN;
  }
  sheet.setAttribute('width', String(Math.ceil(right + 2 * MARGIN)));
  sheet.setAttribute('height', String(Math.ceil(bottom)));
  return sheet;
}

async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const bitmap = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  bitmap.getContext('2d')!.drawImage(image, 0, 0, bitmap.width, bitmap.height);
  URL.revokeObjectURL(image.src);
  return bitmap.convertToBlob();
}

export async function savePicture(canvas: HTMLElement, title: string, format: 'svg' | 'png') {
  const source = new XMLSerializer().serializeToString(compose(canvas, title));
  const svg = new Blob([source], { type: 'image/svg+xml' });
  download(format === 'svg' ? svg : await rasterise(svg), `${slug(title)}.${format}`);
}
