/** One line for each picture. All but the one that a first visit opens on are loaded when first needed. */
import { type ComponentType, createElement } from 'react';
import type { Picture, PictureOf } from '../../engine/inspect/picture.ts';
import type { Stage } from '../../worker/stage.ts';
import type { Bilingual } from '../text/bilingual.ts';
import type { SomeSentences } from '../text/telling.ts';
import SkipListView from './skiplist/skiplist-view.tsx';

type Kind = Picture['kind'];

export interface ViewProps<K extends Kind = Kind> {
  picture: PictureOf<K>;
  stage: Stage;
  /** The room, in drawing units. A picture that needs more scrolls. */
  width: number;
  height: number;
  isPreview: boolean;
}

interface ViewModule<K extends Kind = Kind> {
  default: ComponentType<ViewProps<K>>;
  sentences?: Bilingual<SomeSentences>;
}

const LOADERS: { [K in Kind]: () => Promise<ViewModule<K>> } = {
  skiplist: async () => ({ default: SkipListView }),
  listpack: () => import('./listpack/listpack-view.tsx'),
  intset: () => import('./intset/intset-view.tsx'),
  hashtable: () => import('./hashtable/hashtable-view.tsx'),
  quicklist: () => import('./quicklist/quicklist-view.tsx'),
  stream: () => import('./stream/stream-view.tsx'),
  string: () => import('./string/string-view.tsx'),
  bitmap: () => import('./bitmap/bitmap-view.tsx'),
  geohash: () => import('./geohash/geohash-view.tsx'),
  hyperloglog: () => import('./hyperloglog/hyperloglog-view.tsx'),
  eviction: () => import('./eviction/eviction-view.tsx'),
  plan: () => import('./plan/plan-view.tsx'),
  table: () => import('./table/table-view.tsx'),
};

const loaded = new Map<Kind, ViewModule>();

export async function loadView(kind: Kind | undefined): Promise<void> {
  if (kind && !loaded.has(kind)) loaded.set(kind, (await LOADERS[kind]()) as ViewModule);
}

export const LoadedView = (props: ViewProps) =>
  createElement(loaded.get(props.picture.kind)!.default, props);

export const sentencesOf = (picture: Picture | undefined) =>
  picture && loaded.get(picture.kind)?.sentences;
