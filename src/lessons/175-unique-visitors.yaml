keyglass: 1
id: unique-visitors
title:
  en: How many came? HyperLogLog
  ko: 몇 명이 왔을까? HyperLogLog
text:
  en: A set counts visitors exactly, and pays for each. A bitmap is smaller, but only while IDs are small integers. If all that you need is the count, and 1% off will do, a HyperLogLog counts anything at all in 12 kB.
  ko: 집합은 방문자를 정확히 세지만 한 명마다 메모리가 듭니다. 비트맵은 더 작지만 ID가 작은 정수일 때만 그렇습니다. 필요한 것이 인원수뿐이고 1%쯤 틀려도 괜찮다면, HyperLogLog는 무엇이든 12kB로 셉니다.
steps:
  - text:
      en: '`PFADD` hashes an element. The lowest 14 bits choose one of 16,384 registers. The zeros next to them, plus one, are the element’s rank, and the register keeps the highest rank that it has met. Press play under the picture (on a phone, in its own tab) to follow `alice`.'
      ko: '`PFADD`는 원소를 해시합니다. 가장 낮은 14비트가 레지스터 16,384개 중 하나를 고릅니다. 그 옆에 이어지는 0의 개수에 1을 더한 것이 원소의 랭크이고, 레지스터는 지금까지 본 가장 높은 랭크를 기억합니다. 그림 아래의 재생 버튼(휴대폰에서는 그림 탭에 있습니다)을 눌러 `alice`를 따라가 보세요.'
    run: |
      PFADD few bob carol
      PFADD few alice
    after:
      en: The name itself is thrown away. What is left is a `{{string|TYPE few}}` of {{27|STRLEN few}} bytes, since a run of empty registers takes only one or two.
      ko: 이름 자체는 버립니다. 빈 레지스터는 아무리 길게 이어져도 1~2바이트면 적을 수 있어서, 남는 것은 {{27|STRLEN few}}바이트짜리 `{{string|TYPE few}}`뿐입니다.
  - text:
      en: Alice comes again, and nobody remembers her name. What is the count now?
      ko: alice가 다시 왔습니다. 이름은 어디에도 남아 있지 않습니다. 이제 몇 명으로 셀까요?
    run: |
      PFADD few alice
      PFCOUNT few
    predict:
      - 3
      - 4
    after:
      en: It is still {{3|reply}}. The same name gives the same hash, so it brings the same rank to the same register, and nothing changes.
      ko: 여전히 {{3|reply}}명입니다. 같은 이름은 해시도 같아서 같은 레지스터에 같은 랭크를 가져오므로 아무것도 바뀌지 않습니다.
  - text:
      en: Now count one crowd three ways. There are 50,000 visitors, with the IDs 1 to 50,000. First the two exact ways.
      ko: 이제 같은 방문자들을 세 가지 방법으로 세어 봅시다. ID가 1번부터 50,000번까지인 50,000명입니다. 먼저 정확한 방법 두 가지입니다.
    run: |
      @repeat 1..50000 SADD crowd:set ${i}
      @repeat 1..50000 SETBIT crowd:bits ${i} 1
    after:
      en: The set counts {{50,000|SCARD crowd:set}} in about {{2,322,395|MEMORY USAGE crowd:set}} bytes. The bitmap counts {{50,000|BITCOUNT crowd:bits}} in {{8,224|MEMORY USAGE crowd:bits}}. These figures include spare room, and the set’s old table while it grows, so they are above those in the picture.
      ko: 집합은 약 {{2,322,395|MEMORY USAGE crowd:set}}바이트로 {{50,000|SCARD crowd:set}}명을, 비트맵은 {{8,224|MEMORY USAGE crowd:bits}}바이트로 {{50,000|BITCOUNT crowd:bits}}명을 셉니다. 이 수치에는 여유 공간과, 집합이 커지는 동안의 옛 테이블까지 들어 있어 그림의 수치보다 큽니다.
  - text:
      en: Then the HyperLogLog. On the way its runs outgrow `hll-sparse-max-bytes`, and it turns dense, with six bits for every register. Half of all hashes have rank 1, a quarter rank 2, and so on, so the more visitors come, the further right the histogram moves.
      ko: 다음은 HyperLogLog입니다. 도중에 구간들이 `hll-sparse-max-bytes`를 넘으면 레지스터마다 6비트를 쓰는 밀집 인코딩으로 바뀝니다. 해시의 절반은 랭크가 1, 4분의 1은 2인 식이므로 방문자가 늘수록 히스토그램이 오른쪽으로 움직입니다.
    run: |
      @repeat 1..50000 PFADD crowd:hll ${i}
      PFCOUNT crowd:hll
    after:
      en: It estimates {{50,353|reply}}, which is within 1%, in {{12,304|STRLEN crowd:hll}} bytes, or {{14,368|MEMORY USAGE crowd:hll}} as allocated. That is far less than the set. But with IDs as tidy as these, the bitmap is both smaller and exact.
      ko: 추정값은 {{50,353|reply}}명으로 오차가 1% 안쪽이고, 메모리는 {{12,304|STRLEN crowd:hll}}바이트(할당된 크기는 {{14,368|MEMORY USAGE crowd:hll}}바이트)입니다. 집합보다는 훨씬 작습니다. 하지만 ID가 이렇게 촘촘하면 비트맵이 더 작은 데다 정확하기까지 합니다.
  - text:
      en: One more visitor comes, whose ID is 40,000,000. Record the visit in all three. How many bytes long is the HyperLogLog now? It was 12,304.
      ko: ID가 40,000,000번인 방문자가 한 명 더 왔습니다. 세 곳에 모두 기록합니다. 12,304바이트이던 HyperLogLog는 이제 몇 바이트일까요?
    run: |
      SADD crowd:set 40000000
      SETBIT crowd:bits 40000000 1
      PFADD crowd:hll 40000000
      STRLEN crowd:hll
    predict:
      - 12304
      - 12312
      - 5000001
    after:
      en: It is {{12,304|reply}}, as it would be after a billion more. The bitmap has grown to {{5,000,001|STRLEN crowd:bits}} bytes, and it could not have taken an email address or a cookie at all.
      ko: 그대로 {{12,304|reply}}바이트이며, 10억 명이 더 와도 같습니다. 비트맵은 {{5,000,001|STRLEN crowd:bits}}바이트로 커졌고, 이메일 주소나 쿠키였다면 아예 넣지도 못했습니다.
  - text:
      en: Visitors 1 to 600 come on Monday, and 401 to 1,000 on Tuesday. Adding the two counts would count 200 of them twice. Given several keys, `PFCOUNT` takes the higher rank in each register, and `PFMERGE` stores that under the first key that you name.
      ko: 월요일에는 1~600번, 화요일에는 401~1,000번 방문자가 왔습니다. 두 날의 인원을 더하면 200명을 두 번 세게 됩니다. `PFCOUNT`에 키를 여러 개 주면 레지스터마다 더 높은 랭크를 골라서 세고, `PFMERGE`는 그 결과를 맨 앞에 적은 키에 저장합니다.
    run: |
      @repeat 1..600 PFADD day:mon user:${i}
      @repeat 401..1000 PFADD day:tue user:${i}
      PFCOUNT day:mon day:tue
    after:
      en: The union is {{1,007|reply}}, just as if all had been added to one key, so merging adds no error. What a HyperLogLog can’t do is list its visitors, be sure that one came, or forget one.
      ko: 합집합은 {{1,007|reply}}명으로, 처음부터 한 키에 모두 넣었을 때와 같습니다. 합친다고 오차가 늘지는 않습니다. 다만 HyperLogLog로는 방문자를 나열할 수도, 누가 왔다고 확신할 수도, 한 명을 뺄 수도 없습니다.
exercises:
  - id: record
    title:
      en: Count a late visitor
      ko: 늦게 온 방문자 세기
    task:
      en: '`visitors` is a HyperLogLog. Record a visit by `${guest}`, and make your last reply the estimated number of different visitors.'
      ko: '`visitors`는 HyperLogLog입니다. `${guest}`의 방문을 기록하고, 서로 다른 방문자 수의 추정값이 마지막 응답이 되게 하세요.'
    setup: |
      @repeat 1..200 PFADD visitors user:${rand(1,400)}
      @repeat 1..1 SET pick guest${rand(100,999)}@example.com
      @let guest = GETDEL pick
    checks:
      - reply: exact
      - probe: |
          PFADD visitors ${guest}
        about:
          en: Whether the guest is still new to the HyperLogLog
          ko: 이 방문자가 HyperLogLog에 아직 처음인지
    hints:
      - en: '`PFADD` replies only whether a register changed. It does not count.'
        ko: '`PFADD`의 응답은 레지스터가 바뀌었는지일 뿐, 인원수가 아닙니다.'
      - en: Send `PFADD`, and then `PFCOUNT`.
        ko: '`PFADD` 다음에 `PFCOUNT`를 보내세요.'
    solution: |
      PFADD visitors ${guest}
      PFCOUNT visitors
    wrong:
      - PFADD visitors ${guest}
      - PFCOUNT visitors
  - id: week
    title:
      en: Three days in one key
      ko: 사흘을 키 하나로
    task:
      en: '`day:mon`, `day:tue` and `day:wed` are HyperLogLogs, and many visitors came on more than one day. Make `week` count everyone once, leave the days’ counts as they are, and make your last reply the count of `week`.'
      ko: '`day:mon`, `day:tue`, `day:wed`는 HyperLogLog이고, 여러 날 방문한 사람이 많습니다. `week` 키가 모든 사람을 한 번씩만 세게 만들고, 날짜별 인원수는 그대로 둔 채 `week`의 인원수가 마지막 응답이 되게 하세요.'
    setup: |
      @repeat 1..150 PFADD day:mon user:${rand(1,400)}
      @repeat 1..150 PFADD day:tue user:${rand(1,400)}
      @repeat 1..150 PFADD day:wed user:${rand(1,400)}
    checks:
      - reply: exact
      - probe: |
          PFCOUNT week
        about:
          en: The count of week
          ko: week의 방문자 수
      - probe: |
          PFCOUNT day:mon
          PFCOUNT day:tue
          PFCOUNT day:wed
        about:
          en: The counts of the three days
          ko: 사흘 각각의 방문자 수
    hints:
      - en: '`PFCOUNT` with several keys counts their union, but stores nothing.'
        ko: '`PFCOUNT`에 키를 여러 개 주면 합집합을 세기만 하고 저장하지는 않습니다.'
      - en: '`PFMERGE` writes to the first key that you name.'
        ko: '`PFMERGE`는 맨 앞에 적은 키에 결과를 씁니다.'
    solution: |
      PFMERGE week day:mon day:tue day:wed
      PFCOUNT week
    right:
      - |
        COPY day:wed week
        PFMERGE week day:mon day:tue
        PFCOUNT week
    wrong:
      - PFCOUNT day:mon day:tue day:wed
      - |
        PFMERGE day:mon day:tue day:wed
        COPY day:mon week
        PFCOUNT week
  - id: both-days
    title:
      en: Who came on both days?
      ko: 이틀 모두 온 사람은 몇 명?
    task:
      en: No command intersects HyperLogLogs, but counts and unions are enough. Make your last reply the estimated number of visitors who are in both `day:mon` and `day:tue`. You can keep a reply with `@let name = …`, and do sums on a key of your own.
      ko: HyperLogLog의 교집합을 구하는 명령은 없지만, 인원수와 합집합만으로 충분합니다. `day:mon`과 `day:tue`에 모두 있는 방문자 수의 추정값이 마지막 응답이 되게 하세요. 응답은 `@let name = …`으로 받아 둘 수 있고, 계산은 새 키에서 하면 됩니다.
    setup: |
      @repeat 1..300 PFADD day:mon user:${rand(1,500)}
      @repeat 1..300 PFADD day:tue user:${rand(1,500)}
    checks:
      - reply: exact
    hints:
      - en: Monday’s count plus Tuesday’s counts those who came on both days twice. The union counts them once.
        ko: 월요일과 화요일의 인원을 더하면 이틀 모두 온 사람을 두 번 셉니다. 합집합은 한 번만 셉니다.
      - en: Bind the three counts, `SET` a key to the first, `INCRBY` the second and `DECRBY` the union. All three errors end up in the result, so this is poor for a small overlap.
        ko: 세 값을 받아 둔 뒤 첫 값을 `SET`하고, 둘째 값을 `INCRBY`, 합집합을 `DECRBY` 하세요. 세 값의 오차가 모두 결과에 남으므로 겹치는 인원이 적을 때는 믿기 어렵습니다.
    solution: |
      @let mon = PFCOUNT day:mon
      @let tue = PFCOUNT day:tue
      @let either = PFCOUNT day:mon day:tue
      SET both ${mon}
      INCRBY both ${tue}
      DECRBY both ${either}
    wrong:
      - PFCOUNT day:mon day:tue
      - |
        BITOP AND both day:mon day:tue
        PFCOUNT both
