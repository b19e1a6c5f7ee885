/** Text that comes in from outside. The cleaner knows every command's name, so it is not part of the first load. */
import type { Cleaned } from '../../scenario/paste.ts';
import { MAX_TEXT_BYTES } from '../../scenario/text-limit.ts';
import { open } from './actions.ts';
import { getState, setState } from './store.ts';

export const loadCleaner = () =>
  Promise.all([import('../../scenario/paste.ts'), import('../../scenario/reading.ts')]);

function tell({ cleanings }: Cleaned): void {
  if (Object.keys(cleanings).length > 0) setState({ notice: { kind: 'cleaned', cleanings } });
}

/** Undefined for text that would take the scenario past its limit, which a notice then says. */
export async function cleaned(
  pasted: string,
  otherBytes = getState().text.length,
): Promise<string | undefined> {
  const [{ cleanPaste }] = await loadCleaner();
  if (otherBytes + new Blob([pasted]).size > MAX_TEXT_BYTES) {
    setState({ notice: { kind: 'refused', refusal: 'too-large' } });
    return undefined;
  }
  const result = cleanPaste(pasted);
  tell(result);
  return result.text;
}

export async function openFile(file: File): Promise<void> {
  const [, { readScenarioFile }] = await loadCleaner();
  const result = readScenarioFile(
    new Uint8Array(await file.slice(0, MAX_TEXT_BYTES + 1).arrayBuffer()),
  );
  if (typeof result === 'string') return setState({ notice: { kind: 'refused', refusal: result } });
  open({ text: result.text, view: {}, position: {} });
  tell(result);
}

/** A file dropped anywhere opens as a scenario, unless a part of the page took it for itself. */
export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    void openFile(file);
  });
}
