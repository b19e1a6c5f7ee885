keyglass: 1
id: first-steps
title: { en: First steps, ko: 첫걸음 }
text:
  en: Redis is a large dictionary that lives in memory. You give it a key, and it gives you the value. Run each step, and watch the picture.
  ko: Redis는 메모리에 올라 있는 커다란 사전입니다. 키를 주면 값을 돌려줍니다. 단계를 하나씩 실행하며 그림을 살펴보세요.
steps:
  - text:
      en: '`SET` stores a value under a key, and `GET` reads it. Put quotes round a value that has a space in it.'
      ko: '`SET`은 키에 값을 저장하고 `GET`은 그 값을 읽습니다. 공백이 든 값은 따옴표로 묶습니다.'
    run: |
      SET greeting "hello world"
      GET greeting
    after:
      en: The picture shows the {{11|STRLEN greeting}} bytes of the value. It is short, so it shares one block of memory with its key, which Redis calls `{{embstr|OBJECT ENCODING greeting}}`.
      ko: 그림에 값의 {{11|STRLEN greeting}}바이트가 보입니다. 값이 짧아서 키와 한 덩어리의 메모리를 함께 쓰는데, Redis는 이를 `{{embstr|OBJECT ENCODING greeting}}`이라고 부릅니다.
  - text:
      en: Redis knows nothing of letters. It stores bytes. How long does it find this word of two syllables?
      ko: Redis는 글자를 모르고 바이트만 저장합니다. 두 글자인 이 낱말의 길이는 얼마라고 답할까요?
    run: |
      SET word 안녕
      STRLEN word
    predict: [2, 4, 6]
    after:
      en: In UTF-8 a Hangul syllable takes three bytes, so the length is {{6|reply}}. Every limit that you will meet is in bytes too.
      ko: UTF-8에서 한글 한 글자는 세 바이트이므로 길이는 {{6|reply}}입니다. 앞으로 만날 한도도 모두 바이트 기준입니다.
  - text:
      en: Asking for a key that is not there is no error. `EXISTS` counts the keys that are there, and `DEL` removes them.
      ko: 없는 키를 물어도 오류가 아닙니다. `EXISTS`는 있는 키를 세고 `DEL`은 키를 지웁니다.
    run: |
      EXISTS greeting word nothing
      DEL word
      GET word
    after:
      en: The reply `{{(nil)|reply}}` means "no value". It is not the same as an empty string.
      ko: '`{{(nil)|reply}}` 응답은 "값 없음"이라는 뜻으로, 빈 문자열과는 다릅니다.'
  - text:
      en: Each command is a trip to the server and back. `MSET` and `MGET` carry many keys on one trip.
      ko: 명령 하나마다 서버까지 한 번 다녀옵니다. `MSET`과 `MGET`은 여러 키를 한 번에 나릅니다.
    run: |
      MSET city Seoul country Korea
      MGET city country word
    after:
      en: That was {{2|cost.roundTrips}} round trips in place of five. The Cost tab above the picture counts them.
      ko: 다섯 번 필요했을 왕복이 {{2|cost.roundTrips}}번으로 끝났습니다. 그림 위의 비용 탭에서 확인할 수 있습니다.
exercises:
  - id: store
    title: { en: Store a motto, ko: 좌우명 저장하기 }
    task:
      en: Store the text `less is more` under the key `motto`.
      ko: '`motto` 키에 `less is more`라는 글을 저장하세요.'
    checks:
      - keys: '*'
    hints:
      - { en: '`SET` takes a key and then one value.', ko: '`SET`은 키 하나와 값 하나를 받습니다.' }
      - {
          en: Without quotes each word is an argument of its own.,
          ko: 따옴표가 없으면 낱말마다 따로 인자가 됩니다.,
        }
    solution: SET motto "less is more"
    right: ["MSET motto 'less is more'"]
    wrong: [SET motto less is more]
  - id: read
    title: { en: Read a user’s name, ko: 사용자 이름 읽기 }
    task:
      en: Names are kept under keys such as `name:7`. Read the name of the user `${id}`. Write `${id}` itself in your answer, and not the number, since the answer is checked with several numbers.
      ko: 이름은 `name:7` 같은 키에 들어 있습니다. `${id}`번 사용자의 이름을 읽으세요. 번호를 바꿔 가며 여러 번 채점하므로 답에는 숫자 대신 `${id}`를 그대로 적습니다.
    setup: |
      @repeat 1..9 SET name:${i} guest-${rand(100,999)}
      @repeat 1..1 SET pick ${rand(1,9)}
      @let id = GETDEL pick
    checks:
      - reply: exact
      - keys: '*'
    hints:
      - {
          en: '`${id}` may be part of a key. It is replaced by the number before the command is sent.',
          ko: '`${id}`는 키의 일부로도 쓸 수 있습니다. 명령을 보내기 전에 번호로 바뀝니다.',
        }
      - { en: 'The key is `name:${id}`.', ko: '키는 `name:${id}`입니다.' }
    solution: GET name:${id}
    right: ['MGET name:${id}']
    wrong: ['GET name:7', 'GETDEL name:${id}']
  - id: one-trip
    title: { en: Tidy up in one trip, ko: 한 번에 정리하기 }
    task:
      en: Delete `draft:1`, `draft:2` and `draft:3`, and nothing else, in one round trip.
      ko: '`draft:1`, `draft:2`, `draft:3`만 왕복 한 번으로 지우세요.'
    setup: |
      @repeat 1..5 SET draft:${i} text-${rand(100,999)}
    checks:
      - keys: '*'
      - budget: { roundTrips: 1 }
    hints:
      - { en: Three commands are three trips., ko: 명령이 셋이면 왕복도 세 번입니다. }
      - { en: '`DEL` takes any number of keys.', ko: '`DEL`은 키를 몇 개든 받습니다.' }
    solution: DEL draft:1 draft:2 draft:3
    right: ['UNLINK draft:3 draft:2 draft:1']
    wrong: ["DEL draft:1\nDEL draft:2\nDEL draft:3", FLUSHDB]
