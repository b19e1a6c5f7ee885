import type { HashValue } from './hash.ts';
import type { ListValue } from './list.ts';
import type { SetValue } from './set.ts';
import type { SortedSetValue } from './sorted-set.ts';
import type { StreamValue } from './stream.ts';
import type { StringValue } from './string.ts';

/** What a key holds. Each type hides its encodings, and owns the rules for moving between them. */
export type Value = StringValue | HashValue | ListValue | SetValue | SortedSetValue | StreamValue;
export type ValueType = Value['type'];
export type ValueOf<Type extends ValueType> = Extract<Value, { type: Type }>;
