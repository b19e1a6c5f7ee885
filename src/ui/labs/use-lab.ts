import { useEffect, useState } from 'react';
import type { LabCall, LabReport, LabRequest } from '../../labs/registry.ts';
import { engine } from '../../worker/connect.ts';
import { setState, usePlayground } from '../state/store.ts';

export const askLab = <Name extends LabCall>(name: Name, request: LabRequest<Name>) =>
  engine.lab(name, request) as Promise<LabReport<Name>>;

/** A lab's report, asked for again whenever the scenario moves. The last one stands meanwhile. */
export function useLab<Name extends LabCall>(name: Name, request: LabRequest<Name>) {
  const moment = usePlayground((state) => state.frame?.moment);
  const question = JSON.stringify({ moment, request });
  const [answer, setAnswer] = useState<{ question: string; report: LabReport<Name> }>();

  useEffect(() => {
    let isCurrent = true;
    askLab(name, (JSON.parse(question) as { request: LabRequest<Name> }).request).then(
      (report) => isCurrent && setAnswer({ question, report }),
      ({ message }: Error) => setState({ notice: { kind: 'fault', message } }),
    );
    return () => {
      isCurrent = false;
    };
  }, [name, question]);

  return { report: answer?.report, isStale: answer?.question !== question };
}
