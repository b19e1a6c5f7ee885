import type { StringPicture } from '../../../engine/inspect/string.ts';
import { classes, readable } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { flow } from '../drawing/byte-flow.ts';
import { ByteRuns } from '../drawing/byte-runs.tsx';
import { Figure, item } from '../drawing/figure.tsx';
import { clamp, widthOf } from '../drawing/measure.ts';
import { Arrow, At, Label } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { characterRuns } from './characters.ts';

const BLOCK = { top: 24, height: 52, padding: 6 };
const POINTER_GAP = 40;
const SHORT = 32;
const NARROWEST = 480;
const BYTES_TOP = 128;

interface Field {
  name: string;
  text: string;
  className?: string;
}

const fieldWidth = ({ name, text }: Field, most: number) =>
  clamp(Math.max(widthOf(text, 'value'), widthOf(name, 'note')) + 20, 56, most);

/** One block of memory, and what lies in it. */
function Allocation({ title, fields, most }: { title: string; fields: Field[]; most: number }) {
  const leftOf = (count: number) =>
    fields
      .slice(0, count)
      .reduce((sum, field) => sum + fieldWidth(field, most) + BLOCK.padding, BLOCK.padding);
  return (
    <g {...item(`${title}: ${fields.map(({ name, text }) => `${name} ${text}`).join(', ')}`)}>
      <Label y={14} face="note">
        {title}
      </Label>
      <rect
        className="panel edged"
        y={BLOCK.top}
        width={leftOf(fields.length)}
        height={BLOCK.height + 2 * BLOCK.padding}
        rx={12}
      />
      {fields.map((field, index) => (
        <At key={field.name} x={leftOf(index)} y={BLOCK.top + BLOCK.padding}>
          <rect
            className={classes('box', field.className)}
            width={fieldWidth(field, most)}
            height={BLOCK.height}
            rx={7}
          />
          <Label x={10} y={19} face="note" room={most - 14}>
            {field.name}
          </Label>
          <Label x={10} y={39} face="value" room={most - 18}>
            {field.text}
          </Label>
        </At>
      ))}
    </g>
  );
}

function Memory({ picture, width }: { picture: StringPicture; width: number }) {
  const { string: words } = useText();
  const { encoding, mark } = picture;
  const most = (width - 150 - (encoding === 'raw' ? POINTER_GAP : 0)) / 2;
  const value = {
    name: encoding === 'int' ? words.inPointer : words.value,
    text: readable(picture.start),
    className: mark,
  };
  const header = { name: words.header, text: encoding, className: 'shaded' };
  const key = { name: words.key, text: readable(picture.key) };

  if (encoding !== 'raw')
    return (
      <Allocation
        title={words.one}
        fields={encoding === 'int' ? [header, value, key] : [header, key, value]}
        most={most}
      />
    );
  const right = fieldWidth(header, most) + fieldWidth(key, most) + 3 * BLOCK.padding;
  const middle = BLOCK.top + BLOCK.padding + BLOCK.height / 2;
  return (
    <>
      <Allocation title={words.first} fields={[header, key]} most={most} />
      <Arrow from={[right, middle]} to={[right + POINTER_GAP - 2, middle]} />
      <At x={right + POINTER_GAP}>
        <Allocation title={words.second} fields={[value]} most={width - right - POINTER_GAP - 16} />
      </At>
    </>
  );
}

export default function StringView({ picture, width: room }: ViewProps<'string'>) {
  const t = useText();
  const { encoding, size, keySize, embeddedLimit } = picture;
  const magnification = size <= SHORT ? clamp(room / NARROWEST, 1, 1.35) : 1;
  const width = room / magnification;
  const { placed, height } = flow(characterRuns(picture, t), width - 4);
  return (
    <Figure
      name={t.string.name}
      caption={t.string.captions[encoding](keySize, size, embeddedLimit)}
      width={width}
      magnification={magnification}
      height={BYTES_TOP + height - 10}
    >
      <At x={1}>
        <Memory picture={picture} width={width} />
      </At>
      <Label y={BYTES_TOP - 6} face="strong">
        {(encoding === 'int' ? t.string.digits : t.string.bytes)(size)}
      </Label>
      <At y={BYTES_TOP - 10}>
        <ByteRuns placed={placed} />
      </At>
    </Figure>
  );
}
