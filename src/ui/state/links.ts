/** The address bar's side of sharing. The codec is only loaded when there is a link to read or make. */
import { LinkError } from '../../scenario/link-error.ts';
import { decodeRun } from '../../scenario/run-link.ts';
import { openPrepared, openSaved } from './actions.ts';
import { IS_EMBEDDED } from './embedding.ts';
import { whenSaved } from './keep-work.ts';
import { findSaved } from './library.ts';
import { getState, type Playground, setState, type Side, usePlayground } from './store.ts';

const loadCodec = () => import('../../scenario/link.ts');
export const bareAddress = () => location.href.split(/[?#]/)[0];

/** What the link in the address bar opened. */
let linkedText: string | undefined;
let linkedSide: Side | undefined;

/** `#lesson=ID`, a packed assignment or hand-in, or `#assignment=PATH` for one that is a file on this site. */
async function sideFor(fragment: string): Promise<Side | undefined> {
  const [, form, operand] = /^#(lesson|assignment|[ah]\d+)=(.*)$/.exec(fragment) ?? [];
  if (!form) return undefined;
  if (form === 'lesson') return { kind: 'course', lesson: operand.replace(/[).,;!?]+$/, '') };
  if (form.startsWith('h')) return { kind: 'classroom', page: 'mark', link: fragment };
  const { sheets } = await import('../../classroom/sheet.ts');
  if (form !== 'assignment') return { kind: 'sheet', sheet: sheets.fromLink(fragment)! };

  const isHere =
    URL.canParse(operand, location.href) &&
    new URL(operand, location.href).origin === location.origin;
  const response = isHere
    ? await fetch(operand, { mode: 'same-origin', cache: 'no-cache' }).catch(() => undefined)
    : undefined;
  if (!response?.ok) throw new LinkError('not-here');
  return { kind: 'sheet', sheet: sheets.fromFile(await response.text()) };
}

async function openFragment(): Promise<void> {
  if (!location.hash) return;
  try {
    // Some mail programs escape the sign.
    const hash = location.hash.replace(/^(#\w+)%3D/i, '$1=');
    const side = await sideFor(hash);
    if (side) return setState({ side: (linkedSide = side), pane: 'keys' });
    const [, escaped] = /^#run=(.*)$/s.exec(hash) ?? [];
    const shared =
      escaped === undefined ? (await loadCodec()).decodeLink(hash) : decodeRun(escaped);
    linkedText = shared?.text;
    linkedSide = undefined;
    if (shared) openPrepared(shared);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    setState({ notice: { kind: 'link', problem: error.problem } });
  }
}

/** An address with no link stands for the work that was open there. */
async function returnToWork(): Promise<void> {
  const id = (history.state as { work?: string } | null)?.work;
  if (id === undefined || id === getState().work.id) return;
  await whenSaved();
  const saved = await findSaved(id).catch(() => undefined);
  if (saved) openSaved(saved);
}

function keepAddressTrue({ text, prepared, side, work }: Playground, before: Playground): void {
  // Once the scenario has moved on, a reload must not put the link back in its place.
  const hasLeftSide = side !== before.side && side !== linkedSide && before.side === linkedSide;
  const isLessonsOwn = side !== undefined && side === linkedSide && text === prepared;
  const hasLeftLink = hasLeftSide || (text !== before.text && text !== linkedText && !isLessonsOwn);
  const state = { work: work.id };
  if (location.hash) {
    if (hasLeftLink) history.pushState(state, '', bareAddress());
  } else if (text !== before.text || history.state === null) {
    history.replaceState(state, '');
  }
}

export function followLinks(): Promise<void> {
  addEventListener('hashchange', () => void (location.hash ? openFragment() : returnToWork()));
  if (!IS_EMBEDDED) usePlayground.subscribe(keepAddressTrue);
  return openFragment();
}

/** Undefined if the scenario is too large for any link, which a notice then says. */
export async function makeLink(): Promise<string | undefined> {
  const { encodeLink } = await loadCodec();
  const { text, view, position } = getState();
  try {
    return bareAddress() + encodeLink({ text, view, position });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    setState({ notice: { kind: 'link', problem: error.problem } });
    return undefined;
  }
}
