import type { PROBLEMS } from '../../../scenario/problems.ts';

export const problems: typeof PROBLEMS = {
  unclosedQuote: () => 'Invalid argument(s): 따옴표가 닫히지 않았습니다',
  textAfterQuote: () => 'Invalid argument(s): 닫는 따옴표 뒤에는 공백이 와야 합니다',
  unclosedBody: (marker) => `<<${marker} 본문은 ${marker}만 적은 줄로 끝내야 합니다`,
  badRepeat: () => '명령 앞의 반복 횟수는 1 이상이어야 합니다',
  tooManyCommands: (limit) => `시나리오 하나는 명령을 ${limit}개까지 실행할 수 있습니다`,
  unknownDirective: (name) => `알 수 없는 지시어입니다: ${name}`,
  nodeCount: (most) => `클러스터의 노드는 1개부터 ${most}개까지 둘 수 있습니다`,
  otherDatabases: () =>
    '클러스터에는 0번 데이터베이스만 있는데, 다른 데이터베이스에 키가 있거나 선택되어 있습니다. @cluster를 맨 앞에 두세요',
  badOperands: (usage, example) => `"${usage}" 형식으로 써야 합니다. 예: ${example}`,
  noOperands: (name) => `"${name}" 뒤에는 아무것도 쓰지 않습니다`,
  unknownView: (view, views) => `"${view}" 보기는 없습니다. 쓸 수 있는 보기: ${views}`,
  clockBackwards: () => '명령을 실행한 뒤에는 시계를 되돌릴 수 없습니다',
  endOfTime: () => '시계는 9999년을 넘길 수 없습니다',
  pipelineOpen: () => '이미 열려 있는 파이프라인이 있습니다',
  noPipeline: () => '@end 앞에 @pipeline이 없습니다',
  letInPipeline: () => '파이프라인의 응답은 끝에 한꺼번에 오므로 그 안에서는 @let을 쓸 수 없습니다',
  letInTransaction: () => 'MULTI의 응답은 EXEC에서 오므로 그 안에서는 @let을 쓸 수 없습니다',
  letOfError: (error) => `@let은 오류를 이름에 묶을 수 없습니다: ${error}`,
  noProgram: (client) =>
    `${client} 클라이언트에는 프로그램이 없습니다. @program ${client} <<LUA 로 정해 주세요`,
  programBusy: (client) =>
    `${client} 클라이언트는 아직 프로그램을 실행 중이거나 블로킹되어 있습니다. @finish나 @crash로 끝내 주세요`,
  programFailed: (client, cause) => `${client} 클라이언트의 프로그램이 실패했습니다: ${cause}`,
  raggedRow: (row, cells, columns) =>
    `표의 ${row}번째 행은 칸이 ${cells}개인데 머리글은 ${columns}개입니다`,
  notLoaded: (cause) => `엔진의 일부를 불러오지 못했습니다: ${cause}`,
  letOfArray: () => '@let은 배열을 이름에 묶을 수 없습니다. 배열을 다루려면 @program을 쓰세요',
};
