import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';

export const WORDS = bilingual(
  {
    figures: {
      commands: 'Commands',
      roundTrips: 'Round trips',
      bytesSent: 'Sent',
      bytesReceived: 'Received',
      work: 'Work in the server',
      longest: 'Longest pause',
      network: 'Network time (modelled)',
    },
    memory: 'Memory added',
    result: 'Returns',
    comparison: 'The ways compared',
    comparisonNote:
      'Each program was really run from the present state, and taken back. Work and pauses are in steps: hops, probes and entries read. Network time is the round trips, plus the bytes on a gigabit link.',
    run: (name: string) => `Run ${name}`,
    size: 'Size',
    roundTrip: 'Round trip',
    growth: 'Growth',
    growthOf: 'As the size grows',
    growthCaption:
      'Both axes grow tenfold at each line, so a slope means that the cost grows with the data.',
    ledger: 'The lines so far',
    line: 'Line',
    total: 'In all',
    earlier: (lines: number) => `… ${count(lines)} earlier`,
    partial: '* Counted for its first 20,000 commands only.',
    nothing: 'No command has been sent yet.',
    wire: 'The last line on the wire',
  },
  {
    figures: {
      commands: '명령',
      roundTrips: '왕복',
      bytesSent: '보낸 양',
      bytesReceived: '받은 양',
      work: '서버 작업량',
      longest: '가장 긴 멈춤',
      network: '네트워크 시간 (모델 추정)',
    },
    memory: '늘어난 메모리',
    result: '반환값',
    comparison: '방법별 비교',
    comparisonNote:
      '각 프로그램을 지금 상태에서 실제로 실행한 뒤 되돌렸습니다. 작업량과 멈춤의 단위는 이동, 조회, 엔트리 읽기 같은 작업의 횟수입니다. 네트워크 시간은 왕복 시간에 기가비트 회선의 전송 시간을 더한 값입니다.',
    run: (name) => `${name} 실행`,
    size: '크기',
    roundTrip: '왕복 시간',
    growth: '증가 추이',
    growthOf: '크기가 커질 때',
    growthCaption:
      '두 축 모두 눈금마다 열 배입니다. 선이 기울어 있으면 비용이 데이터와 함께 커진다는 뜻입니다.',
    ledger: '지금까지의 줄',
    line: '줄',
    total: '합계',
    earlier: (lines) => `… 앞의 ${count(lines)}줄`,
    partial: '* 처음 20,000개 명령까지만 셌습니다.',
    nothing: '아직 보낸 명령이 없습니다.',
    wire: '마지막 줄이 회선을 지나는 모습',
  },
);
