/**
 * What travels between an instructor and a student. A sheet is an assignment without its solutions,
 * with what they gave on the practice seeds. A hand-in is a name and some commands, and no marks.
 * Each is JSON in a file, or packed into a link. Fields may be added, as optional ones, and no more.
 */
import * as z from 'zod/mini';
import { LinkError } from '../scenario/link-error.ts';
import { pack, unpack } from '../scenario/packing.ts';
import { HEADING_FIELDS, PUBLIC_FIELDS, StepSchema } from './format.ts';

const ExpectedSchema = z.object({
  digest: z.optional(z.string()),
  count: z.optional(z.int()),
  rows: z.optional(z.array(z.tuple([z.string(), z.optional(z.string())]))),
  limits: z.optional(
    z.partialRecord(z.enum(['commands', 'roundTrips', 'bytes', 'work', 'memory']), z.number()),
  ),
});
const KeySchema = z.object({ seed: z.int(), expected: z.array(ExpectedSchema) });

const SheetSchema = z.object({
  keyglassSheet: z.literal(1),
  ...HEADING_FIELDS,
  steps: z.optional(z.array(StepSchema)),
  exercises: z.array(
    z
      .object({ ...PUBLIC_FIELDS, keys: z.array(KeySchema).check(z.minLength(1)) })
      .check(
        z.refine(({ keys, checks }) =>
          keys.every(({ expected }) => expected.length === checks.length),
        ),
      ),
  ),
});

const HandInSchema = z.object({
  keyglassHandIn: z.literal(1),
  /** The assignment's id. */
  assignment: z.string(),
  name: z.string().check(z.maxLength(200)),
  /** By the student's own clock, so it is a claim and no proof. One that can't be read is ignored. */
  madeAt: z.optional(z.catch(z.optional(z.iso.datetime()), undefined)),
  /** By the exercise's id. */
  answers: z.record(z.string(), z.string()),
});

export type Sheet = z.infer<typeof SheetSchema>;
export type HandIn = z.infer<typeof HandInSchema>;

function carrier<Data>(letter: string, versionField: string, schema: z.ZodMiniType<Data>) {
  return {
    toFragment: (data: Data): string => `#${letter}1=${pack(data)}`,
    toFile: (data: Data): string => `${JSON.stringify(data, undefined, 2)}\n`,

    /** Undefined for a link of another kind. Throws a LinkError. */
    fromLink(link: string): Data | undefined {
      const [, version, payload] = new RegExp(`#${letter}(\\d+)=([\\w-]*)`).exec(link) ?? [];
      if (version && version !== '1') throw new LinkError('newer');
      return version ? unpack(payload, schema) : undefined;
    },

    /** Throws a LinkError. */
    fromFile(text: string): Data {
      let data: Record<string, unknown> | null;
      try {
        data = JSON.parse(text) as typeof data;
      } catch {
        throw new LinkError('damaged');
      }
      const parsed = schema.safeParse(data);
      if (parsed.success) return parsed.data;
      throw new LinkError(Number(data?.[versionField]) > 1 ? 'newer' : 'damaged');
    },
  };
}

export const sheets = carrier('a', 'keyglassSheet', SheetSchema);
export const handIns = carrier('h', 'keyglassHandIn', HandInSchema);
