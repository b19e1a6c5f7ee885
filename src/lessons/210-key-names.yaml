keyglass: 1
id: key-names
title:
  en: Naming keys
  ko: 키 이름 짓기
text:
  en: Redis has no tables and no folders. All the keys of all your features lie in one flat space, and only their names keep them apart. A little care here saves a lot of trouble later.
  ko: Redis에는 테이블도 폴더도 없습니다. 모든 기능의 키가 평평한 공간 하나에 놓이고, 이들을 구별해 주는 것은 이름뿐입니다. 처음에 조금만 신경 쓰면 나중이 훨씬 편해집니다.
steps:
  - text:
      en: Two features each store something about student 42, under the obvious name.
      ko: 두 기능이 42번 학생의 데이터를 각자 가장 뻔한 이름으로 저장합니다.
    run: |
      SET 42 "sign-in token"
      SET 42 "grade summary"
      GET 42
    after:
      en: Only `{{grade summary|reply}}` is left, and nothing warned us. The custom is to join the kind of thing, its ID and the detail with colons, as in `student:42:summary`.
      ko: '`{{grade summary|reply}}`만 남았고 아무 경고도 없었습니다. 그래서 `student:42:summary`처럼 대상의 종류, ID, 세부 항목을 콜론으로 이어 쓰는 것이 관례입니다.'
  - text:
      en: Such names look like paths, and some tools even draw them as folders. How many keys does deleting `student:42` remove?
      ko: 이런 이름은 경로처럼 보이고, 폴더로 그려 주는 도구도 있습니다. `student:42`를 지우면 키가 몇 개 지워질까요?
    run: |
      MSET student:42:summary a student:42:token b student:4:summary c
      @show student:42:summary keyspace
      DEL student:42
    predict:
      - '0'
      - '1'
      - '2'
    after:
      en: It removes {{0|reply}}. To Redis a colon is a byte like any other. In the picture, each whole name falls into a bucket by its hash, with no regard for its relatives.
      ko: '{{0|reply}}개입니다. Redis에게 콜론은 여느 바이트와 다를 바 없습니다. 그림을 보면 이름 전체의 해시값이 버킷을 정할 뿐, 비슷한 이름끼리 모이지 않습니다.'
  - text:
      en: The custom pays off when you search. `KEYS` lists the names that match a pattern, in which `*` stands for anything. With the ID before the detail, one beginning covers all of a student’s keys.
      ko: 이 관례는 검색할 때 빛을 봅니다. `KEYS`는 패턴에 맞는 이름을 나열하며, `*`는 아무 문자열이나 뜻합니다. ID를 세부 항목보다 앞에 두면 접두사 하나로 한 학생의 키를 모두 가리킬 수 있습니다.
    run: |
      KEYS student:4:*
    after:
      en: 'It finds only `{{student:4:summary|reply}}`. Without the last colon, `student:4*` would match {{3|EVAL "return #redis.call(''KEYS'', ''student:4*'')" 0}} keys, student 42’s among them. The next lesson shows why `KEYS` is not for a busy server.'
      ko: '`{{student:4:summary|reply}}` 하나만 찾습니다. 마지막 콜론을 뺀 `student:4*`는 42번 학생의 것까지 키 {{3|EVAL "return #redis.call(''KEYS'', ''student:4*'')" 0}}개와 일치합니다. 바쁜 서버에서 `KEYS`를 쓰면 안 되는 이유는 바로 다음에 다룹니다.'
  - text:
      en: Names take memory too, once for every key. `RENAME` gives a key a new name, and keeps its value and its TTL.
      ko: 이름도 키마다 메모리를 차지합니다. `RENAME`은 값과 TTL은 그대로 두고 키의 이름만 바꿉니다.
    run: |
      @show
      SET university:registered-students:identifier:7:cached-summary a EX 600
      MEMORY USAGE university:registered-students:identifier:7:cached-summary
      RENAME university:registered-students:identifier:7:cached-summary student:7:summary
      MEMORY USAGE student:7:summary
    after:
      en: It now takes {{51|reply}} bytes; compare that with the reply before. Its TTL is still {{600|TTL student:7:summary}}. Keep names clear first, and short second.
      ko: 이제 {{51|reply}}바이트입니다. 앞의 응답과 비교해 보세요. TTL은 여전히 {{600|TTL student:7:summary}}입니다. 이름은 먼저 알아보기 쉽게, 그다음에 짧게 지으세요.
  - text:
      en: Documents often write `student:{id}:summary`, meaning “put the ID here”. Are the braces harmless if they stay in? A cluster deals keys out to servers by a slot number worked out from the name. With its braces, `student:{42}:summary` is in slot {{8000|CLUSTER KEYSLOT student:{42}:summary}}. Where is a quite different key with the same braces?
      ko: 문서에서는 “여기에 ID를 넣으라”는 뜻으로 `student:{id}:summary`라고 쓰곤 합니다. 이 중괄호를 그대로 둬도 괜찮을까요? 클러스터는 이름에서 계산한 슬롯 번호로 키를 서버에 나눠 줍니다. 중괄호를 남긴 `student:{42}:summary`는 {{8000|CLUSTER KEYSLOT student:{42}:summary}}번 슬롯에 놓입니다. 중괄호만 같고 전혀 다른 키는 어디에 놓일까요?
    run: |
      @cluster 3
      SET student:{42}:summary a
      SET student:{42}:token b
      SET order:{42} c
      @show student:{42}:summary slots
      CLUSTER KEYSLOT student:{42}:summary
      CLUSTER KEYSLOT order:{42}
    predict:
      - 42
      - 8000
      - 11273
    after:
      en: 'In slot {{8000|reply}} too. Braces make a **hash tag**, and only the text inside them decides the slot. They also stay in the name, so `student:{42}:summary` and `student:42:summary` are two keys. Write braces only when you mean to keep keys together.'
      ko: '역시 {{8000|reply}}번 슬롯입니다. 중괄호는 **해시 태그**여서 그 안의 글자만으로 슬롯이 정해집니다. 중괄호는 이름에도 그대로 남으므로 `student:{42}:summary`와 `student:42:summary`는 서로 다른 키입니다. 키를 한곳에 모으려는 때에만 중괄호를 쓰세요.'
exercises:
  - id: name-it
    title:
      en: Follow the custom
      ko: 관례대로 이름 짓기
    task:
      en: The design says that a student’s rank is cached under `student:{id}:rank`, where the braces only mark the place of the ID. Cache the rank `${rank}` for student `${id}`, for 300 seconds.
      ko: 설계 문서에 따르면 학생의 석차는 `student:{id}:rank`에 캐시하며, 중괄호는 ID가 들어갈 자리를 나타낼 뿐입니다. `${id}`번 학생의 석차 `${rank}` 값을 300초 동안 캐시하세요.
    setup: |
      @repeat 1..1 SET pick ${rand(10,99)}
      @let id = GETDEL pick
      @repeat 1..1 SET pick ${rand(1,200)}
      @let rank = GETDEL pick
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: '`${id}`, with its dollar sign, is replaced by the ID. Braces without one would stay in the name.'
        ko: 달러 기호가 붙은 `${id}`는 ID로 바뀝니다. 달러 기호 없는 중괄호는 이름에 그대로 남습니다.
      - en: The key is `student:${id}:rank`, and `SET` takes `EX 300`.
        ko: 키는 `student:${id}:rank`이고, `SET`에 `EX 300`을 붙입니다.
    solution: SET student:${id}:rank ${rank} EX 300
    right:
      - |
        SET student:${id}:rank ${rank}
        EXPIRE student:${id}:rank 300
    wrong:
      - SET student:{${id}}:rank ${rank} EX 300
  - id: one-student
    title:
      en: One student’s keys
      ko: 한 학생의 키
    task:
      en: Keys are named `KIND:ID:DETAIL`. List, in any order, the names of all the keys of the kind `student` with the ID `${id}`. This server is small, so `KEYS` is fine.
      ko: 키 이름은 `종류:ID:세부 항목` 꼴입니다. 종류가 `student`이고 ID가 `${id}`인 키의 이름을 모두 나열하세요. 순서는 상관없고, 작은 서버이니 `KEYS`를 써도 됩니다.
    setup: |
      @repeat 1..1 SET pick ${rand(1,4)}
      @let id = GETDEL pick
      @repeat 1..50 MSET student:${i}:summary a student:${i}:term:${rand(1,8)} b teacher:${i}:summary c
    checks:
      - reply: any
    hints:
      - en: In a pattern, `*` stands for any ending.
        ko: 패턴에서 `*`는 어떤 뒷부분이든 뜻합니다.
      - en: Put a colon between the ID and the star, or longer IDs will match too.
        ko: ID와 별표 사이에 콜론을 넣지 않으면 더 긴 ID까지 일치합니다.
    solution: KEYS student:${id}:*
    right:
      - EVAL "return redis.call('SCAN', 0, 'MATCH', ARGV[1], 'COUNT', 1000)[2]" 0 student:${id}:*
    wrong:
      - KEYS student:${id}*
      - KEYS *:${id}:*
  - id: migrate
    title:
      en: Mend two old names
      ko: 옛 이름 둘 고치기
    task:
      en: Old code cached student `${id}` under `summary_${id}` and `grades_${id}`. Move them to `student:${id}:summary` and `student:${id}:grades`. Their contents and their TTLs must be kept, and the old names must go.
      ko: 옛 코드가 `${id}`번 학생의 데이터를 `summary_${id}`와 `grades_${id}`에 캐시했습니다. 이를 `student:${id}:summary`와 `student:${id}:grades`로 옮기세요. 내용과 TTL은 그대로여야 하고 옛 이름은 없어져야 합니다.
    setup: |
      @repeat 1..1 SET pick ${rand(10,99)}
      @let id = GETDEL pick
      @repeat 1..1 SET summary_${id} credits-${rand(10,130)} EX ${rand(100,900)}
      @repeat 1..1 HSET grades_${id} maths ${rand(50,100)} art ${rand(50,100)}
      @repeat 1..1 EXPIRE grades_${id} ${rand(100,900)}
    checks:
      - keys: '*'
      - ttl: '*'
    hints:
      - en: Reading a value and writing it again would lose its TTL.
        ko: 값을 읽어서 다시 쓰면 TTL을 잃습니다.
      - en: '`RENAME old new` works on a key of any type.'
        ko: '`RENAME 옛이름 새이름`은 어느 자료형의 키에나 통합니다.'
    solution: |
      RENAME summary_${id} student:${id}:summary
      RENAME grades_${id} student:${id}:grades
    right:
      - |
        COPY summary_${id} student:${id}:summary
        COPY grades_${id} student:${id}:grades
        DEL summary_${id} grades_${id}
    wrong:
      - |
        @let summary = GETDEL summary_${id}
        SET student:${id}:summary ${summary}
        RENAME grades_${id} student:${id}:grades
