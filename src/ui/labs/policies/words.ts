import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export const WORDS = bilingual(
  {
    empty:
      'Give the server a limit, as with CONFIG SET maxmemory 740000, to compare the policies under it.',
    running: 'Running the workload under each policy…',
    workload: 'Workload',
    patterns: { steady: 'Steady', scan: 'A scan', shift: 'Tastes change' },
    upsets: { steady: '', scan: 'a scan of cold keys', shift: 'other keys are popular' },
    skew: 'Skew',
    samples: 'Samples',
    exact: 'exact LRU',
    rates: 'Hit rate by policy',
    ratesCaption: (requests: number, keys: number, held: number) =>
      `Each policy ran the same ${count(requests)} requests for ${count(keys)} keys: a GET, and after a miss a SET. The dashed line is an exact LRU of ${count(held)} keys, as many as allkeys-lru held. Memory is modelled.`,
    evicted: (keys: number) => `${count(keys)} evicted`,
    refused: (writes: number) => `${count(writes)} refused`,
    course: 'Hit rate over time',
  },
  {
    empty: 'CONFIG SET maxmemory 740000처럼 한도를 정하면 그 한도에서 정책들을 비교합니다.',
    running: '정책마다 워크로드를 실행하는 중…',
    workload: '워크로드',
    patterns: { steady: '일정함', scan: '전체 훑기', shift: '인기 변화' },
    upsets: { steady: '', scan: '안 쓰던 키를 훑는 중', shift: '다른 키가 인기를 얻음' },
    skew: '쏠림',
    samples: '표본 수',
    exact: '정확한 LRU',
    rates: '정책별 적중률',
    ratesCaption: (requests, keys, held) =>
      `정책마다 키 ${count(keys)}개에 대한 같은 요청 ${count(requests)}개를 실행했습니다. GET을 보내고, 없으면 SET합니다. 점선은 allkeys-lru와 똑같이 키 ${count(held)}개를 담는 정확한 LRU입니다. 메모리는 모델 값입니다.`,
    evicted: (keys) => `축출 ${count(keys)}`,
    refused: (writes) => `거절 ${count(writes)}`,
    course: '시간에 따른 적중률',
  },
);
