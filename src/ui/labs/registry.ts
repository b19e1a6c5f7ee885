/** One line for each lab. */
import { type ComponentType, createElement, lazy, Suspense } from 'react';
import type { Lab } from '../../engine/inspect/views.ts';
import type { Stage } from '../../worker/stage.ts';

export interface LabProps {
  stage: Stage;
  /** The room, in drawing units. */
  width: number;
  height: number;
}

const LABS: Partial<Record<Lab, ComponentType<LabProps>>> = {
  race: lazy(() => import('./race/race-lab.tsx')),

  slots: lazy(() => import('./slots/slots-lab.tsx')),
  ranking: lazy(() => import('./ranking/ranking-lab.tsx')),
  policies: lazy(() => import('./policies/policies-lab.tsx')),

  cost: lazy(() => import('./cost/cost-lab.tsx')),

  index: lazy(() => import('./index/index-lab.tsx')),
};

export const LabView = ({ lab, ...props }: LabProps & { lab: Lab }) =>
  createElement(Suspense, undefined, createElement(LABS[lab]!, props));
