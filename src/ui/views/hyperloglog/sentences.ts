import type { HyperLogLogStep } from '../../../engine/runtime/hyperloglog-steps.ts';
import type { Opcode } from '../../../engine/structures/hyperloglog-sparse.ts';
import { count } from '../../format.ts';
import type { Bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { brief, quoted } from '../../text/naming.ts';
import type { Sentences } from '../../text/telling.ts';

export const opcodeName = ({ rank, size }: Opcode): string =>
  rank > 0 ? 'VAL' : ['ZERO', 'XZERO'][size - 1];

const highestIn = (histogram: number[]): number => histogram.findLastIndex(Boolean);

export const sentences: Bilingual<Sentences<HyperLogLogStep['kind']>> = {
  en: {
    'hll.hash': ({ element }) =>
      `Hash ${quoted(element)} to 64 bits. They look random, but the same element always gives the same ones.`,
    'hll.choose': ({ register }) =>
      `The lowest 14 bits spell ${count(register)}, so that is the element’s register.`,
    'hll.rank': ({ rank }) =>
      `Going left from there, the first 1 comes after ${some(rank - 1, 'zero')}, so the rank is ${rank}. One hash in ${count(2 ** rank)} has that rank.`,
    'hll.seek': ({ register, opcode, passed }) =>
      `Add up the lengths of the runs, past ${some(passed, 'opcode')}. Register ${count(register)} is in the ${opcodeName(opcode)} that starts at ${count(opcode.first)}.`,
    'hll.keep': ({ register, held, rank }) =>
      `Register ${count(register)} holds ${held}, and ${rank} is no higher, so nothing changes.`,
    'hll.raise': ({ register, held, rank, opcode }) =>
      `${rank} > ${held}, so register ${count(register)} is raised.${opcode && opcode.length > 1 ? ` Its run of ${count(opcode.length)} is split round it.` : ''}`,
    'hll.join': ({ rank, length }) =>
      `Two runs of rank ${rank} now touch, so they become one VAL of ${length}.`,
    'hll.merge': ({ key }) =>
      `Take ${brief(key)} into the union, which keeps the higher rank in each register.`,
    'hll.fill': () => 'Write the union over all 16,384 registers.',
    'hll.tally': ({ histogram }) =>
      `Count the registers by rank: ${count(histogram[0])} are still 0, and the highest holds ${highestIn(histogram)}.`,
    'hll.estimate': (told) =>
      `Take the harmonic mean of 2 to the power of each rank, and allow for the empty registers. That gives ${count(told.count)}.`,
    'hll.cache': (told) =>
      `Keep ${count(told.count)} in the header, so that the next count need not read the registers.`,
    'hll.cached': (told) =>
      `No register has changed since the last count, so the header’s ${count(told.count)} is the answer.`,
    'hll.stale': () => 'Set a bit in the header, which says that the cached count is stale.',
  },
  ko: {
    'hll.hash': ({ element }) =>
      `${quoted(element)} 원소를 64비트로 해시합니다. 무작위처럼 보이지만 같은 원소는 늘 같은 비트가 나옵니다.`,
    'hll.choose': ({ register }) =>
      `가장 낮은 14비트가 레지스터를 정합니다. ${count(register)}번입니다.`,
    'hll.rank': ({ rank }) =>
      `거기서 왼쪽으로 0이 ${rank - 1}개 나온 뒤 첫 1이 나오므로 랭크는 ${rank}입니다. 해시 ${count(2 ** rank)}개 중 하나꼴입니다.`,
    'hll.seek': ({ register, opcode, passed }) =>
      `구간 길이를 더해 가며 옵코드 ${count(passed)}개를 지납니다. ${count(register)}번 레지스터는 ${count(opcode.first)}번에서 시작하는 ${opcodeName(opcode)} 안에 있습니다.`,
    'hll.keep': ({ register, held, rank }) =>
      `${rank} ≤ ${held}이므로 ${count(register)}번 레지스터는 그대로 둡니다.`,
    'hll.raise': ({ register, held, rank, opcode }) =>
      `${rank} > ${held}이므로 ${count(register)}번 레지스터를 올립니다.${opcode && opcode.length > 1 ? ` 길이가 ${count(opcode.length)}인 구간이 그 자리에서 쪼개집니다.` : ''}`,
    'hll.join': ({ rank, length }) =>
      `랭크가 ${rank}인 두 구간이 맞닿았으므로 길이가 ${length}인 VAL 하나로 합칩니다.`,
    'hll.merge': ({ key }) =>
      `${brief(key)} 키를 합집합에 넣습니다. 레지스터마다 더 높은 랭크가 남습니다.`,
    'hll.fill': () => '합집합을 레지스터 16,384개에 모두 덮어씁니다.',
    'hll.tally': ({ histogram }) =>
      `레지스터를 랭크별로 셉니다. ${count(histogram[0])}개는 아직 0이고, 가장 높은 랭크는 ${highestIn(histogram)}입니다.`,
    'hll.estimate': (told) =>
      `2의 랭크 제곱들의 조화 평균을 내고 빈 레지스터만큼 보정합니다. 결과는 ${count(told.count)}입니다.`,
    'hll.cache': (told) =>
      `다음에는 레지스터를 읽지 않아도 되도록 결과(${count(told.count)})를 헤더에 적어 둡니다.`,
    'hll.cached': (told) =>
      `지난번에 센 뒤로 바뀐 레지스터가 없으므로 헤더의 값(${count(told.count)})을 그대로 돌려줍니다.`,
    'hll.stale': () => '헤더의 비트 하나를 켜서 캐시된 값이 낡았다고 표시합니다.',
  },
};
