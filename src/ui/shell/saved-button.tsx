import { FolderOpen } from 'lucide-react';
import { Suspense, useRef, useState } from 'react';
import { useText } from '../text/text.ts';
import { IconButton } from './icon-button.tsx';
import { lazyPart } from './lazy-part.tsx';

const SavedList = lazyPart(() => import('../saved/saved-list.tsx'));

export function SavedButton() {
  const t = useText();
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={FolderOpen} label={t.header.saved} popoverTarget="saved" />
      <div
        id="saved"
        ref={panel}
        className="popover"
        popover="auto"
        onToggle={({ newState }) => setOpen(newState === 'open')}
      >
        <Suspense>{isOpen && <SavedList close={() => panel.current!.hidePopover()} />}</Suspense>
      </div>
    </>
  );
}
