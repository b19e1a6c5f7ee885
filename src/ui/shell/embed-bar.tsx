import { ExternalLink } from 'lucide-react';
import { makeLink } from '../state/links.ts';
import { useText } from '../text/text.ts';

/** An embedded page saves nothing, so this is how its reader takes their work along. */
export function EmbedBar() {
  const t = useText();
  return (
    <header className="header embed-bar">
      <h1 className="brand">
        <img src="icon.svg" alt="" width={20} height={20} />
        Keyglass
      </h1>
      <button
        className="quiet"
        onClick={() => void makeLink().then((link) => link && open(link, '_blank', 'noopener'))}
      >
        {t.header.openInFull}
        <ExternalLink size={14} aria-hidden />
      </button>
    </header>
  );
}
