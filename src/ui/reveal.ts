/** Scrolls one box until an element is in it. `scrollIntoView` would also scroll a page that embeds ours. */
export function reveal(element: Element, box: Element, margin = 0): void {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  const shift = (before: number, after: number) =>
    before < margin ? before - margin : Math.min(Math.max(after + margin, 0), before - margin);
  box.scrollBy(
    shift(inner.left - outer.left, inner.right - outer.right),
    shift(inner.top - outer.top, inner.bottom - outer.bottom),
  );
}
