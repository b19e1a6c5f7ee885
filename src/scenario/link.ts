/**
 * `#v1=` and `#run=` links. Links that are out in the world must open for ever, so a field may be
 * added, as an optional one, but never changed or removed.
 */
import * as z from 'zod/mini';
import { LABS, VIEWS } from '../engine/inspect/views.ts';
import { LinkError } from './link-error.ts';
import { pack, unpack } from './packing.ts';
import { decodeRun } from './run-link.ts';

const ViewSchema = z.object({
  /** Bytes, one char each. */
  key: z.optional(z.string()),
  view: z.optional(z.enum([...VIEWS, ...LABS])),
  anchor: z.optional(z.int()),
  /** The place and the number of halvings that a geohash picture shows. */
  member: z.optional(z.string()),
  halvings: z.optional(z.int().check(z.minimum(1), z.maximum(26))),
});

const Count = z.optional(z.int().check(z.minimum(0)));
const PositionSchema = z.object({
  /** The last line in force. */
  line: Count,
  /** How many of that line's commands, if it is a range. */
  iteration: Count,
  /** A step inside the last command, counted from 0. */
  step: Count,
});

const SharedSchema = z.object({ text: z.string(), view: ViewSchema, position: PositionSchema });

/** What the learner chose to look at. Empty means whatever the last command dealt with. */
export type ViewChoice = z.infer<typeof ViewSchema>;
/** A moment in a scenario. Empty means its end. */
export type Position = z.infer<typeof PositionSchema>;
export type Shared = z.infer<typeof SharedSchema>;

export const encodeLink = (shared: Shared): string => `#v1=${pack(shared)}`;

/** Reads `#run=…` or `#v1=…`. Any other fragment is not a link of ours. */
export function decodeLink(fragment: string): Shared | undefined {
  const [, form, text] = /^#(run|v\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!form) return undefined;
  if (form === 'run') return decodeRun(text);
  if (form !== 'v1') throw new LinkError('newer');
  // A link in a sentence picks up the punctuation after it. The checksum still guards the rest.
  return unpack(/^[\w-]*/.exec(text)![0], SharedSchema);
}
