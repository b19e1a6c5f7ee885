import { type ComponentType, lazy } from 'react';
import { Boundary } from '../stage/boundary.tsx';
import { useText } from '../text/text.ts';

/** Like `lazy`, but a part that fails to load or to draw leaves the rest of the page standing. */
export function lazyPart<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
) {
  const Part: ComponentType<Props> = lazy(load);
  return function Guarded(props: Props) {
    const t = useText();
    return (
      <Boundary resetOn={undefined} message={t.halts.unloaded}>
        <Part {...props} />
      </Boundary>
    );
  };
}
