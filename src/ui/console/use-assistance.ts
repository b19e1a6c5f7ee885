import { useEffect, useState } from 'react';
import type { Assistance } from '../../scenario/assist/assist.ts';
import { engine } from '../../worker/connect.ts';

/** Help, together with the line that it is for. */
export interface Offer extends Assistance {
  line: string;
}

export const offerFor = async (line: string, cursor: number): Promise<Offer> => ({
  ...(await engine.assist(line, cursor)),
  line,
});

export function complete({ line, start, end, completions }: Offer, index: number) {
  const before = `${line.slice(0, start)}${completions[index].text} `;
  return { line: before + line.slice(end).trimStart(), cursor: before.length };
}

export function useAssistance(line: string, cursor: number): Offer | undefined {
  const [offer, setOffer] = useState<Offer>();
  useEffect(() => {
    if (line === '') return undefined;
    let isCurrent = true;
    void offerFor(line, cursor).then((answer) => isCurrent && setOffer(answer));
    return () => {
      isCurrent = false;
    };
  }, [line, cursor]);
  return line === '' ? undefined : offer;
}
