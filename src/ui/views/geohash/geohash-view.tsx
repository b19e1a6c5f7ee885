import { pointer } from 'd3';
import { LocateFixed, Minus, Plus } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, useId, useMemo, useState } from 'react';
import { distance, MAX_STEP, WORLD } from '../../../engine/structures/geohash.ts';
import { writeWord } from '../../../scenario/words.ts';
import { IconButton } from '../../shell/icon-button.tsx';
import { look, propose } from '../../state/actions.ts';
import { usePlayground } from '../../state/store.ts';
import { useText } from '../../text/text.ts';
import { Figure } from '../drawing/figure.tsx';
import { clamp } from '../drawing/measure.ts';
import { At } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { gridOf, projectionFor, subjectOf, tint } from './camera.ts';
import { captionOf } from './caption.ts';
import './geohash.css';
import { Grid, Halving, Land, ScaleBar, Search } from './map-layers.tsx';
import { Places, spotsInView } from './places.tsx';
import { SCORE_LINE_HEIGHT, ScoreLine } from './score-line.tsx';
import { useCamera } from './use-camera.ts';
import { Zipper, zipperHeight } from './zipper.tsx';

const CONTROLS_HEIGHT = 36;
const PANS: Record<string, [number, number]> = {
  ArrowLeft: [40, 0],
  ArrowRight: [-40, 0],
  ArrowUp: [0, 40],
  ArrowDown: [0, -40],
};
const COMMANDS = ['GEOADD', 'GEOSEARCH'] as const;
/** A search that a click starts reaches this far on the map. */
const SEARCH_REACH = 60;

export default function GeohashView({ picture, stage, width, height }: ViewProps<'geohash'>) {
  const t = useText();
  const { places, search, total } = picture;
  const chosenHalvings = usePlayground((state) => state.view.halvings);
  const halvings = chosenHalvings ?? picture.halvings;
  const [clickedLine, setClickedLine] = useState<string>();
  const isAiming = usePlayground((state) => state.draft === clickedLine);
  const [command, setCommand] = useState<(typeof COMMANDS)[number]>('GEOSEARCH');
  const [pointed, setPointed] = useState<string>();
  const clipId = useId();

  const subject = picture.isSample && places[0].mark !== 'found' ? undefined : places.at(0);
  const chosen = places.find((place) => place.member === pointed) ?? subject;
  // A search is about the cells. The bits make way for them, until a place is picked.
  const hasZipper = subject && (!search || halvings || subject.mark === 'found');
  const top = hasZipper ? zipperHeight(width) + 4 : 0;
  const size = { width, height: Math.max(height - top - SCORE_LINE_HEIGHT - CONTROLS_HEIGHT, 200) };
  // A flight draws the view anew for each frame, and these stay as they are.
  const framed = useMemo(
    () => subjectOf(picture, subject?.score, halvings),
    [picture, subject, halvings],
  );
  const described = halvings ? subject : chosen;
  const caption = useMemo(
    () => captionOf(picture, described, halvings, t),
    [picture, described, halvings, t],
  );
  const { surface, transform, frame, zoomBy, panBy } = useCamera(framed, size, isAiming);
  const projection = projectionFor(transform);
  const spots = spotsInView(
    places,
    projection,
    size,
    halvings || picture.isSample ? Number(subject !== undefined) : undefined,
  );
  const cells = gridOf(projection, size, halvings ?? search?.step);
  const tinted = search || halvings ? [] : tint(cells, projection, size);

  function start(name: typeof command, [x, y]: [number, number]) {
    const pointAt = (across: number) => {
      const [longitude, latitude] = projection.invert!([x + across, y])!;
      return { longitude, latitude: clamp(latitude, WORLD.south + 0.01, WORLD.north - 0.01) };
    };
    const point = pointAt(0);
    const where = `${point.longitude.toFixed(5)} ${point.latitude.toFixed(5)}`;
    const radius = Number(distance(point, pointAt(SEARCH_REACH)).toPrecision(2));
    const rest =
      name === 'GEOADD'
        ? `${where} place:${total + 1}`
        : `FROMLONLAT ${where} BYRADIUS ${radius} m ASC`;
    const line = `${name} ${writeWord(stage.key!)} ${rest}`;
    setCommand(name);
    setClickedLine(line);
    propose(line);
  }

  function onClick(event: MouseEvent) {
    if (!(event.target as Element).closest('[data-item]'))
      start(command, pointer(event, surface.current));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== surface.current || !PANS[event.key]) return;
    event.preventDefault();
    event.stopPropagation();
    panBy(...PANS[event.key]);
  }

  const controls = (
    <div className="map-controls">
      <label>
        {t.geohash.halvings}
        <input
          type="range"
          max={MAX_STEP}
          value={halvings ?? 0}
          onChange={({ target }) => look({ halvings: target.valueAsNumber || undefined })}
        />
        <span className="counter">{halvings ?? '–'}</span>
      </label>
      <div
        className="segments"
        role="group"
        aria-label={t.geohash.clickStarts}
        title={t.geohash.clickStarts}
      >
        {COMMANDS.map((name) => (
          <button
            key={name}
            aria-pressed={name === command}
            onClick={() => start(name, [width / 2, size.height / 2])}
          >
            {name}
          </button>
        ))}
      </div>
      <IconButton icon={Minus} label={t.geohash.farther} onClick={() => zoomBy(1 / 4)} />
      <IconButton icon={Plus} label={t.geohash.nearer} onClick={() => zoomBy(4)} />
      <IconButton icon={LocateFixed} label={t.geohash.recentre} onClick={frame} />
    </div>
  );

  return (
    <Figure
      name={t.geohash.name}
      caption={caption}
      width={width}
      height={top + size.height + SCORE_LINE_HEIGHT}
      controls={controls}
    >
      {hasZipper && <Zipper place={chosen!} halvings={halvings ?? MAX_STEP} width={width} />}
      <clipPath id={clipId}>
        <rect {...size} rx={10} />
      </clipPath>
      <g transform={`translate(0 ${top})`}>
        <g
          ref={surface}
          className="map"
          clipPath={`url(#${clipId})`}
          role="group"
          aria-label={t.geohash.map}
          tabIndex={0}
          onClick={onClick}
          onKeyDown={onKeyDown}
        >
          <Land projection={projection} size={size} />
          <Grid projection={projection} cells={cells} tinted={tinted} />
          {subject && halvings ? (
            <Halving projection={projection} score={subject.score} step={halvings} />
          ) : (
            search && <Search projection={projection} search={search} />
          )}
          <Places spots={spots} chosen={chosen} onPoint={setPointed} />
          <ScaleBar projection={projection} size={size} />
          <rect className="map-edge" {...size} rx={10} />
        </g>
      </g>
      <At y={top + size.height}>
        <ScoreLine
          places={spots.map((spot) => spot.place)}
          chosen={chosen}
          search={search}
          tinted={tinted}
          width={width}
          onPoint={setPointed}
        />
      </At>
    </Figure>
  );
}
