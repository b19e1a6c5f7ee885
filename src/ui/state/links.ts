/** The address bar's side of sharing. The codec is only loaded when there is a link to read or make. */
import { open } from './actions.ts';
import { getState, setState, usePlayground } from './store.ts';

const loadCodec = () => import('../../scenario/link.ts');
const bareAddress = () => location.href.split('#')[0];

/** The text of the link in the address bar. */
let linkedText: string | undefined;

async function openFragment(): Promise<void> {
  if (!location.hash) return;
  const { decodeLink, LinkError } = await loadCodec();
  try {
    const shared = decodeLink(location.hash);
    linkedText = shared?.text;
    if (shared) open(shared);
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    setState({ notice: { kind: 'link', problem: error.problem } });
  }
}

export function followLinks(): Promise<void> {
  addEventListener('hashchange', () => void openFragment());
  // Once the scenario has moved on, a reload must not put the link back in its place.
  usePlayground.subscribe(({ text }, before) => {
    if (text === before.text || text === linkedText || !location.hash) return;
    history.pushState(undefined, '', bareAddress());
  });
  return openFragment();
}

/** Undefined if the scenario is too large for any link, which a notice then says. */
export async function makeLink(): Promise<string | undefined> {
  const { encodeLink, LinkError } = await loadCodec();
  const { text, view, position } = getState();
  try {
    return bareAddress() + encodeLink({ text, view, position });
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    setState({ notice: { kind: 'link', problem: error.problem } });
    return undefined;
  }
}
