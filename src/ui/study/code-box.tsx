import { type ChangeEvent, type ComponentProps, useRef } from 'react';
import { isVerbatimAt } from '../../scenario/verbatim.ts';
import { cleaned } from '../state/pasting.ts';

interface Props extends Omit<ComponentProps<'textarea'>, 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** The lines that a paste touched, from `start` up to the cursor, are cleaned as at the prompt. */
async function cleanPasted(box: HTMLTextAreaElement, start: number): Promise<void> {
  const { value, selectionEnd } = box;
  const linesBefore = value.slice(0, start).split('\n');
  if (isVerbatimAt(value, start)) return;
  const from = start - linesBefore.at(-1)!.length;
  const pasted = value.slice(from, selectionEnd);
  const lines = await cleaned(pasted, value.length - pasted.length);
  // A space before the rest of the line is no stray one.
  const text = lines === undefined ? linesBefore.at(-1)! : lines + / *$/.exec(pasted)![0];
  if (box.value === value) box.setRangeText(text, from, selectionEnd, 'end');
}

/** A box for scenario lines. */
export function CodeBox({ onChange, ...rest }: Props) {
  const pastedAt = useRef<number>(undefined);

  async function change({ target }: ChangeEvent<HTMLTextAreaElement>) {
    const start = pastedAt.current;
    pastedAt.current = undefined;
    onChange(target.value);
    if (start === undefined) return;
    await cleanPasted(target, start);
    onChange(target.value);
  }

  return (
    <textarea
      {...rest}
      spellCheck={false}
      autoCapitalize="off"
      autoCorrect="off"
      onPaste={({ currentTarget, clipboardData }) => {
        if (clipboardData.getData('text')) pastedAt.current = currentTarget.selectionStart;
      }}
      onChange={(event) => void change(event)}
    />
  );
}
