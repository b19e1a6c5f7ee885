import { select, zoom, type ZoomTransform } from 'd3';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { Area } from '../../../engine/runtime/steps.ts';
import { framing, MOST_ZOOM, type Size } from './camera.ts';

const FLIGHT_MS = 600;

/** The map flies to each new subject, and the learner may then drag and zoom it. */
export function useCamera(subject: Area, size: Size, holdsStill: boolean) {
  const surface = useRef<SVGGElement>(null);
  const [transform, setTransform] = useState(() => framing(subject, size));
  const { width, height } = size;
  const behaviour = useMemo(
    () =>
      zoom<SVGGElement, unknown>()
        .extent([
          [0, 0],
          [width, height],
        ])
        .scaleExtent([height / 2, MOST_ZOOM])
        .on('zoom', (event: { transform: ZoomTransform }) => setTransform(event.transform)),
    [width, height],
  );

  const attach = useEffectEvent(() =>
    behaviour.transform(select(surface.current!).call(behaviour), transform),
  );
  useEffect(() => attach(), [behaviour]);

  const glide = () => {
    const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
    return select(surface.current!)
      .transition()
      .duration(isCalm ? 0 : FLIGHT_MS);
  };
  const frame = () => behaviour.transform(glide(), framing(subject, size));
  const follow = useEffectEvent(() => holdsStill || frame());
  const { west, east, south, north } = subject;
  useEffect(() => void follow(), [west, east, south, north, behaviour]);

  return {
    surface,
    transform,
    frame,
    zoomBy: (factor: number) => behaviour.scaleBy(glide(), factor),
    panBy: (x: number, y: number) =>
      behaviour.translateBy(select(surface.current!), x / transform.k, y / transform.k),
  };
}
