import { describeFault } from '../../classroom/failure-words.ts';
import type { Fault } from '../../classroom/grading.ts';
import { describeProblem } from '../../scenario/problems.ts';
import { count, readable } from '../format.ts';
import { bilingual } from '../text/bilingual.ts';
import { problems } from '../text/ko/problems.ts';

const FIGURES_IN_KOREAN = {
  commands: '명령 수',
  roundTrips: '왕복 횟수',
  bytes: '주고받은 바이트',
  work: '서버 작업량',
  memory: '메모리 바이트',
};

function faultInKorean(fault: Fault): string {
  switch (fault.kind) {
    case 'empty':
      return '답이 없습니다.';
    case 'line':
      return `${fault.line}번째 줄: ${describeProblem(fault.problem, problems)}`;
    case 'endless':
      return `${fault.line}번째 줄이 답에 필요한 것보다 훨씬 많은 일을 해서 중단했습니다.`;
    case 'forbidden':
      return `여기서는 쓸 수 없습니다: ${fault.name}`;
    case 'budget':
      return `${FIGURES_IN_KOREAN[fault.figure]} 한도는 ${fault.limit}인데 실제로는 ${fault.found}입니다.`;
    case 'race':
      return `타이밍이 나쁘면 잘못됩니다${fault.reason ? `: ${fault.reason}` : '.'}`;
    case 'differs': {
      const { check, subject, key, expected, found, counts } = fault;
      const places = {
        reply: '마지막 응답',
        probe: `이어서 ${subject.replaceAll('\n', '; ')} 실행`,
      };
      const where =
        check === 'reply' || check === 'probe'
          ? places[check]
          : `${key === undefined ? subject : readable(key)} 키`;
      if (expected === undefined && found === undefined)
        return `${where}: 앞부분은 맞지만 뒤에서 달라집니다(기대 ${counts.expected}개, 실제 ${counts.found}개).`;
      const side = (text?: string) => (text === undefined ? '없음' : `“${text}”`);
      return `${where}: 기대한 값은 ${side(expected)}, 실제 값은 ${side(found)}입니다.`;
    }
  }
}

export const WORDS = bilingual(
  {
    chapters: ['The types at work', 'Keys and hashes', 'Rankings', 'Indexes'],
    course: 'The course',
    summary: (passed: number, total: number) =>
      `${count(passed)} of ${count(total)} exercises passed. Your progress is kept in this browser.`,
    tally: (passed: number, total: number) => `${passed} of ${total} passed`,
    exportProgress: 'Export progress',
    importProgress: 'Import progress',
    imported: 'That progress was added to yours.',
    notProgress: 'That file is not exported Keyglass progress.',
    contents: 'All lessons',
    next: 'Next lesson',
    step: (number: number) => `Step ${number}`,
    run: 'Run',
    runAgain: 'Show again',
    predict: 'Predict the last reply, then run it.',
    guessedRight: 'As you predicted.',
    guessedWrong: (reply: string) => `Redis answers ${reply}.`,
    exercises: 'Exercises',
    passed: 'Passed',
    names: 'For now',
    answer: 'Your answer',
    placeholder: 'One command on each line',
    try: 'Try it',
    check: 'Check',
    checking: 'Checking…',
    passes: 'That passes, on every seed.',
    fault: describeFault,
    error: (line: number, text: string) => `Line ${line} got an error: ${text}`,
    otherSeed: (seed: number) =>
      `It passed on the data that you saw, and failed on other data (seed ${seed}), which is now in the playground.`,
    noAnswer: 'This answer never finished, and was stopped.',
    hint: (left: number) => `Hint (${left})`,
    showSolution: 'Show a solution',
    handIn: 'Hand in',
    name: 'Your name or student ID',
    handInHelp: (answered: number, total: number) =>
      `A hand-in holds your name and your answers (${answered} of ${total}) as they stand above. Send the link or the file to your instructor.`,
    handInLink: 'Hand-in link',
    download: 'Save as a file',
  },
  {
    chapters: ['자료형 활용', '키와 해시', '랭킹', '인덱스'],
    course: '강좌',
    summary: (passed, total) =>
      `연습 문제 ${count(total)}개 중 ${count(passed)}개를 통과했습니다. 진도는 이 브라우저에 저장됩니다.`,
    tally: (passed, total) => `${total}개 중 ${passed}개 통과`,
    exportProgress: '진도 내보내기',
    importProgress: '진도 가져오기',
    imported: '가져온 진도를 기존 진도에 합쳤습니다.',
    notProgress: 'Keyglass에서 내보낸 진도 파일이 아닙니다.',
    contents: '전체 목차',
    next: '다음 수업',
    step: (number) => `${number}단계`,
    run: '실행',
    runAgain: '다시 보기',
    predict: '마지막 응답을 예측한 뒤 실행해 보세요.',
    guessedRight: '예측한 대로입니다.',
    guessedWrong: (reply) => `Redis의 실제 응답: ${reply}`,
    exercises: '연습 문제',
    passed: '통과',
    names: '지금의 값',
    answer: '내 답',
    placeholder: '한 줄에 명령 하나씩',
    try: '실행해 보기',
    check: '채점',
    checking: '채점 중…',
    passes: '모든 시드에서 통과했습니다.',
    fault: faultInKorean,
    error: (line, text) => `${line}번째 줄에서 오류가 났습니다: ${text}`,
    otherSeed: (seed) =>
      `보고 있던 데이터에서는 통과했지만 다른 데이터(시드 ${seed})에서 실패했습니다. 그 데이터를 플레이그라운드에 열었습니다.`,
    noAnswer: '답이 끝나지 않아 중단했습니다.',
    hint: (left) => `힌트 (${left})`,
    showSolution: '풀이 보기',
    handIn: '제출',
    name: '이름 또는 학번',
    handInHelp: (answered, total) =>
      `제출물에는 이름과 위에 적은 답(${total}개 중 ${answered}개)이 그대로 담깁니다. 링크나 파일을 강사에게 보내세요.`,
    handInLink: '제출 링크',
    download: '파일로 저장',
  },
);
