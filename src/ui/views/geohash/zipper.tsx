import { memo } from 'react';
import type { Place } from '../../../engine/inspect/geohash.ts';
import { decode, deinterleave, MAX_STEP, toBase32 } from '../../../engine/structures/geohash.ts';
import { binary, classes, readable, score as formatScore } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';

const ROW = { height: 19, pitch: 28 };
const BLOCK_HEIGHT = 3 * ROW.pitch - 3;
const NAMES_WIDTH = 84;
const NARROWEST_BIT = 10.5;
const NAME_LEFT = NAMES_WIDTH + 192;
const FOOT_HEIGHT = 26;

const blocksIn = (width: number): number =>
  Math.ceil((2 * MAX_STEP * NARROWEST_BIT) / (width - NAMES_WIDTH));
export const zipperHeight = (width: number): number =>
  blocksIn(width) * BLOCK_HEIGHT + FOOT_HEIGHT + (blocksIn(width) > 1 ? 16 : 0);

interface Props {
  place: Place;
  /** The bits of later halvings are dimmed. */
  halvings: number;
  width: number;
}

/** The longitude's bits come down, the latitude's come up, and they mesh into the score between them. */
export const Zipper = memo(function Zipper({ place: { member, score }, halvings, width }: Props) {
  const { geohash: words } = useText();
  const { column, row } = deinterleave(score);
  const { longitude, latitude } = decode(score);
  const axes = [binary(column, MAX_STEP).slice(-MAX_STEP), binary(row, MAX_STEP).slice(-MAX_STEP)];
  const blocks = blocksIn(width);
  const perBlock = 2 * Math.ceil(MAX_STEP / blocks);
  const pitch = (width - NAMES_WIDTH) / perBlock;
  const foot = blocks * BLOCK_HEIGHT + 15;

  const bit = (index: number) => {
    const axis = index % 2;
    const digit = axes[axis][index >> 1];
    const cell = (y: number) => (
      <>
        <rect className="axis-bit" y={y} width={pitch - 1} height={ROW.height} rx={3} />
        <Label x={pitch / 2 - 0.5} y={y + 13.5} face="tiny" anchor="middle">
          {digit}
        </Label>
      </>
    );
    const className = classes(
      axis === 0 ? 'longitude' : 'latitude',
      index >> 1 >= halvings && 'is-later',
    );
    return (
      <At
        key={index}
        x={NAMES_WIDTH + (index % perBlock) * pitch}
        y={Math.floor(index / perBlock) * BLOCK_HEIGHT}
        className={className}
      >
        {cell(axis * 2 * ROW.pitch)}
        <path
          className="thread"
          d={`M${pitch / 2 - 0.5} ${axis * ROW.pitch + ROW.height}v${ROW.pitch - ROW.height}`}
        />
        {cell(ROW.pitch)}
      </At>
    );
  };

  const name = (y: number, title: string, className: string, degrees?: number) => (
    <g className={className}>
      <Label y={y + (degrees === undefined ? 14 : 8)} face="note">
        {title}
      </Label>
      {degrees !== undefined && <Label y={y + 20} face="tiny">{`${degrees.toFixed(5)}°`}</Label>}
    </g>
  );
  return (
    <>
      <g {...item(words.bits(longitude.toFixed(5), axes[0], latitude.toFixed(5), axes[1]))}>
        {name(0, words.longitude, 'longitude', longitude)}
        {name(ROW.pitch, words.interleaved, '')}
        {name(2 * ROW.pitch, words.latitude, 'latitude', latitude)}
        {Array.from({ length: 2 * MAX_STEP }, (_, index) => bit(index))}
      </g>
      <Label y={foot} face="note">
        {words.score}
      </Label>
      <Label x={NAMES_WIDTH} y={foot + 1} face="large" className="score">
        {formatScore(score)}
      </Label>
      <Label x={NAME_LEFT} y={foot} room={width - NAME_LEFT - (blocks > 1 ? 0 : 160)}>
        {words.scoreOf(readable(member))}
      </Label>
      <Label
        x={blocks > 1 ? NAMES_WIDTH : width}
        y={foot + (blocks > 1 ? 19 : 0)}
        face="code"
        anchor={blocks > 1 ? 'start' : 'end'}
      >
        {`GEOHASH ${toBase32(score)}`}
      </Label>
    </>
  );
});
