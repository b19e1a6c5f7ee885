import type { Journey } from '../../../engine/inspect/hyperloglog.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { brief, quoted } from '../../text/naming.ts';

type Arrival = Required<Journey>;

export const WORDS = bilingual(
  {
    name: 'HyperLogLog',
    caption:
      'No element is kept. Each register keeps only the highest rank that it has met, and high ranks are rare, so the ranks tell how many different elements came.',
    atRest: (used: number) => `${count(used)} of the 16,384 registers are in use`,
    corrupt: 'The runs do not add up to 16,384 registers, so this string has been damaged',
    reading: (key: string) => `The union reads the registers of ${brief(key)}`,
    counted: (estimate: number) => `The ranks suggest ${some(estimate, 'different element')}`,
    united: (keys: number, estimate: number) =>
      `The union of ${some(keys, 'key')} has about ${some(estimate, 'different element')}`,
    following: (element: string) => `Following ${quoted(element)}`,
    arrived: ({ element, register, rank, held }: Arrival) =>
      rank > held
        ? `${quoted(element)} raises register ${count(register)} from ${held} to ${rank}`
        : `${quoted(element)} has rank ${rank}, but register ${count(register)} holds ${held} already`,
    sought: ({ element, register, rank, held }: Arrival) =>
      rank > held
        ? `${quoted(element)} was never added: its rank is ${rank}, and register ${count(register)} holds only ${held}`
        : `${quoted(element)} may have been added: its rank is ${rank}, and register ${count(register)} holds ${held}`,
    hash: 'Its 64-bit hash',
    register: (index: number) => `register ${count(index)}`,
    rank: (rank: number) => `${some(rank - 1, 'zero')}: rank ${rank}`,
    skyline: (each: number) =>
      `All 16,384 registers, ${each} to a bar. A bar is as tall as their highest rank`,
    ownSkyline: (each: number) =>
      `This key’s own 16,384 registers, ${each} to a bar, and not the union’s`,
    holds: (index: number, rank: number) => `Register ${count(index)}: ${rank}`,
    sparse: 'Sparse: an opcode for each run, as length × rank',
    run: (name: string, first: number, length: number, rank: number) =>
      `${name}: ${some(length, 'register')} of ${rank}, from ${count(first)}`,
    folded: (opcodes: number) => some(opcodes, 'opcode'),
    dense: (offset: number) => `Dense: six bits each, low bit first, from byte ${count(offset)}`,
    histogram: 'Registers by rank',
    union: (keys: number) => `The union of ${some(keys, 'key')}, by rank`,
    bar: (rank: number, registers: number) => `Rank ${rank}: ${some(registers, 'register')}`,
    estimate: 'Estimate',
    error: (percent: string) => `standard error ${percent}%`,
    cache: 'Cached in the header',
    stale: 'stale',
    size: 'Bytes',
    fixed: 'fixed, however many come',
  },
  {
    name: 'HyperLogLog',
    caption:
      '원소는 저장하지 않습니다. 레지스터마다 지금까지 본 가장 높은 랭크만 기억합니다. 높은 랭크는 드물기 때문에, 랭크를 보면 서로 다른 원소가 몇 개 왔는지 알 수 있습니다.',
    atRest: (used) => `레지스터 16,384개 중 ${count(used)}개를 쓰고 있습니다`,
    corrupt: '구간 길이의 합이 16,384가 아닙니다. 손상된 문자열입니다',
    reading: (key) => `합집합을 구하려고 ${brief(key)} 키의 레지스터를 읽습니다`,
    counted: (estimate) => `랭크로 미루어 보면 서로 다른 원소는 ${count(estimate)}개입니다`,
    united: (keys, estimate) =>
      `키 ${count(keys)}개의 합집합에는 서로 다른 원소가 약 ${count(estimate)}개 있습니다`,
    following: (element) => `${quoted(element)} 원소를 따라갑니다`,
    arrived: ({ element, register, rank, held }) =>
      rank > held
        ? `${quoted(element)} 원소가 ${count(register)}번 레지스터를 올립니다: ${held}→${rank}`
        : `${quoted(element)}의 랭크는 ${rank}인데, ${count(register)}번 레지스터는 이미 ${held}입니다`,
    sought: ({ element, register, rank, held }) =>
      rank > held
        ? `${quoted(element)} 원소는 넣은 적이 없습니다. 랭크는 ${rank}인데 ${count(register)}번 레지스터는 ${held}입니다`
        : `${quoted(element)} 원소는 넣었을 수도 있습니다. 랭크는 ${rank}, ${count(register)}번 레지스터는 ${held}입니다`,
    hash: '64비트 해시',
    register: (index) => `${count(index)}번 레지스터`,
    rank: (rank) => `0이 ${rank - 1}개: 랭크 ${rank}`,
    skyline: (each) =>
      `전체 레지스터 16,384개. 막대 하나는 ${each}개를 묶어 가장 높은 랭크를 나타냅니다`,
    ownSkyline: (each) => `합집합이 아닌 이 키만의 레지스터 16,384개. 막대 하나에 ${each}개`,
    holds: (index, rank) => `${count(index)}번 레지스터: ${rank}`,
    sparse: '희소 인코딩: 구간마다 옵코드 하나 (길이 × 랭크)',
    run: (name, first, length, rank) =>
      `${name}: ${count(first)}번부터 값이 ${rank}인 레지스터 ${count(length)}개`,
    folded: (opcodes) => `옵코드 ${count(opcodes)}개`,
    dense: (offset) => `밀집 인코딩: 6비트씩 낮은 비트 먼저, ${count(offset)}번 바이트부터`,
    histogram: '랭크별 레지스터 수',
    union: (keys) => `키 ${count(keys)}개의 합집합, 랭크별`,
    bar: (rank, registers) => `랭크 ${rank}: 레지스터 ${count(registers)}개`,
    estimate: '추정값',
    error: (percent) => `표준 오차 ${percent}%`,
    cache: '헤더에 캐시된 값',
    stale: '낡음',
    size: '바이트',
    fixed: '원소가 늘어도 그대로',
  },
);
