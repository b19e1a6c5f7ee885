import { isVerbatimAt } from '../../scenario/verbatim.ts';
import { cleaned } from '../state/pasting.ts';
import type { monaco } from './monaco.ts';

/** The lines that a paste touched are cleaned as an edit of their own, so that Undo gives back what was pasted. */
export function cleanPastes(editor: monaco.editor.IStandaloneCodeEditor): void {
  editor.onDidPaste(async ({ range: pasted }) => {
    const model = editor.getModel()!;
    if (isVerbatimAt(model.getValue(), model.getOffsetAt(pasted.getStartPosition()))) return;
    const range = pasted.setStartPosition(pasted.startLineNumber, 1);
    const version = model.getVersionId();
    const before = model.getValueInRange(range);
    const text = await cleaned(before, model.getValueLength() - before.length);
    if (model.isDisposed() || model.getVersionId() !== version || text === before) return;
    if (text === undefined) editor.trigger('paste', 'undo', undefined);
    // A space before the rest of the line is no stray one.
    else editor.executeEdits('paste', [{ range, text: text + (/ *$/.exec(before)?.[0] ?? '') }]);
  });
}
