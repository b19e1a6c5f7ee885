keyglass: 1
id: autocomplete
title:
  en: Autocomplete
  ko: 자동 완성
text:
  en: Members with equal scores are sorted by their bytes. Give them all the score 0, and a sorted set becomes a dictionary, in which all the words with one beginning lie side by side.
  ko: 점수가 같은 멤버는 바이트 순으로 정렬됩니다. 점수를 모두 0으로 주면 정렬 집합은 사전이 되고, 앞부분이 같은 낱말은 나란히 놓입니다.
steps:
  - text:
      en: With `BYLEX`, the bounds of `ZRANGE` are words. `[` includes a bound and `(` leaves it out; `-` and `+` are the two ends. This asks for everything from `ca` up to, but not including, `cb`.
      ko: '`BYLEX`를 주면 `ZRANGE`의 경계는 낱말입니다. `[` 기호는 경계를 포함하고 `(` 기호는 제외하며, `-`와 `+`는 양 끝입니다. 아래는 `ca`부터 `cb` 직전까지를 묻습니다.'
    run: |
      ZADD words 0 cat 0 dog 0 camera 0 cable 0 coat 0 Canada
      ZRANGE words [ca (cb BYLEX
    after:
      en: 'You get `{{cable, camera, cat|reply}}`. Find `{{Canada|ZRANGE words 0 0}}` in the picture: it is at the very front, since capitals have lower bytes. So store the words in lower case.'
      ko: 결과는 `{{cable, camera, cat|reply}}`입니다. 그림에서 `{{Canada|ZRANGE words 0 0}}`를 찾아보세요. 대문자의 바이트 값이 더 작아서 맨 앞에 있습니다. 그래서 낱말은 소문자로 저장합니다.
  - text:
      en: A popular shortcut for the upper bound is to add `z` to what was typed. Try it on Korean place names that begin with 서. What comes back?
      ko: 입력한 글자 뒤에 `z`를 붙여 위쪽 경계로 삼는 요령이 흔히 쓰입니다. ‘서’로 시작하는 지명에 써 봅니다. 무엇이 나올까요?
    run: |
      ZADD places 0 서울 0 서산 0 서귀포 0 성남 0 세종 0 수원 0 부산 0 안양
      ZRANGE places [서 [서z BYLEX
    predict:
      - 서귀포, 서산, 서울
      - 서귀포, 서산, 서울, 성남
      - (empty)
    after:
      en: 'The reply is `{{(empty)|reply}}`. Look at the bytes in the picture: each byte of a Hangul syllable is higher than `z`, so all those names lie past the bound.'
      ko: 응답은 `{{(empty)|reply}}`입니다. 그림의 바이트를 보세요. 한글 음절의 바이트는 모두 `z`보다 커서 그 지명들이 전부 경계 너머에 있습니다.
  - text:
      en: The byte `\xff` is the highest there is, and UTF-8 never uses it. That makes it the right ending in any language. It needs double quotes. `LIMIT` keeps the list short.
      ko: '`\xff`는 가장 큰 바이트이고 UTF-8에는 결코 나오지 않습니다. 그래서 어느 언어에서든 경계의 끝으로 알맞습니다. 큰따옴표로 묶어야 하며, 목록의 길이는 `LIMIT`으로 제한합니다.'
    run: |
      ZRANGE places [서 "[서\xff" BYLEX LIMIT 0 5
    after:
      en: Now you get `{{서귀포, 서산, 서울|reply}}`, in Korean dictionary order.
      ko: 이제 `{{서귀포, 서산, 서울|reply}}` 순으로, 가나다순에 맞게 나옵니다.
  - text:
      en: 'A Korean syllable is typed piece by piece: ㅅ, then 서, then 성. But 성 is a character of its own, so the last search missed 성남. Luckily, Unicode orders syllables by first consonant, then vowel, then final consonant. All that 서 can grow into lie before 세, and all that begin with ㅅ lie from 사 to just before 싸.'
      ko: 한글은 ㅅ, 서, 성처럼 조금씩 조합되며 입력됩니다. 그런데 ‘성’은 별개의 문자여서 방금 검색은 성남을 놓쳤습니다. 다행히 유니코드는 음절을 초성, 중성, 종성 순으로 배열합니다. ‘서’에 받침이 붙은 글자는 모두 ‘세’ 앞에 있고, 초성이 ㅅ인 글자는 ‘사’부터 ‘싸’ 직전까지입니다.
    run: |
      ZRANGE places [서 (세 BYLEX
    after:
      en: That gives `{{서귀포, 서산, 서울, 성남|reply}}`. The range for ㅅ holds {{6|ZLEXCOUNT places [사 (싸}} names, while a search for the bare letter ㅅ finds {{0|ZLEXCOUNT places [ㅅ "[ㅅ\xff"}}.
      ko: 결과는 `{{서귀포, 서산, 서울, 성남|reply}}`입니다. 초성 ㅅ의 범위에는 지명이 {{6|ZLEXCOUNT places [사 (싸}}개 있지만, 낱자 ㅅ을 접두사로 찾으면 {{0|ZLEXCOUNT places [ㅅ "[ㅅ\xff"}}개입니다.
  - text:
      en: A member can carry more than the word. Put the form to search by first, and the ID after a separator.
      ko: 멤버에는 낱말 말고도 더 담을 수 있습니다. 검색할 형태를 앞에 두고, 구분자 뒤에 ID를 붙입니다.
    run: |
      ZADD users:by_name 0 kim:7 0 kim:12 0 kimura:3 0 lee:5
      ZRANGE users:by_name [kim: "[kim:\xff" BYLEX
    after:
      en: You get `{{kim:12, kim:7|reply}}`. Two people can now share a name, and the colon in the bound keeps longer names out. Remember that `BYLEX` is reliable only while all scores are equal.
      ko: 결과는 `{{kim:12, kim:7|reply}}`입니다. 이제 동명이인도 담을 수 있고, 경계에 넣은 콜론이 더 긴 이름을 걸러 줍니다. `BYLEX`는 점수가 모두 같을 때만 믿을 수 있다는 점을 기억하세요.
exercises:
  - id: suggest
    title:
      en: Five suggestions
      ko: 추천어 다섯 개
    task:
      en: The user has typed `${typed}`. From the sorted set `words`, list the members that begin with it, in order, but no more than five. The words may be in any language.
      ko: 사용자가 입력한 글자는 `${typed}`입니다. `words` 정렬 집합에서 이 글자로 시작하는 멤버를 순서대로 다섯 개까지만 나열하세요. 낱말은 어느 언어든 될 수 있습니다.
    setup: |
      @repeat 1..9 ZADD words 0 a${i} 0 a${i}호선 0 a${i}번가
      @repeat 1..27 ZADD words 0 a${rand(1,9)}-${rand(10,99)}
      @repeat 1..1 SET pick a${rand(1,8)}
      @let typed = GETDEL pick
    checks:
      - reply: exact
    hints:
      - en: The range runs from what was typed to the same followed by the highest byte.
        ko: 범위는 입력한 글자부터, 그 뒤에 가장 큰 바이트를 붙인 것까지입니다.
      - en: The upper bound is `"[${typed}\xff"`, in double quotes. Add `BYLEX` and a `LIMIT`.
        ko: 위쪽 경계는 큰따옴표로 묶은 `"[${typed}\xff"`입니다. `BYLEX`와 `LIMIT`을 붙이세요.
    solution: ZRANGE words [${typed} "[${typed}\xff" BYLEX LIMIT 0 5
    right:
      - |
        @program A <<LUA
        local found = {}
        for _, word in ipairs(redis.call('ZRANGEBYLEX', 'words', '[' .. typed, '+', 'LIMIT', 0, 5)) do
          if word:sub(1, #typed) == typed then table.insert(found, word) end
        end
        return found
        LUA
    wrong:
      - ZRANGE words [${typed} [${typed}z BYLEX LIMIT 0 5
      - ZRANGE words [${typed} + BYLEX LIMIT 0 5
      - ZRANGE words [${typed} "[${typed}\xff" BYLEX
      - ZRANGE words (${typed} "[${typed}\xff" BYLEX LIMIT 0 5
  - id: first-consonant
    title:
      en: After one keystroke
      ko: 자음 하나만 쳤을 때
    task:
      en: List, in order, all members of `places` whose first consonant is ㅂ. The first syllable with ㅂ is 바, and the first with the next consonant is 빠.
      ko: '`places`에서 첫 글자의 초성이 ㅂ인 멤버를 순서대로 모두 나열하세요. 초성이 ㅂ인 첫 음절은 ‘바’이고, 그다음 초성의 첫 음절은 ‘빠’입니다.'
    setup: |
      @repeat 1..2 ZADD places 0 목포-${rand(1,99)} 0 반포-${rand(1,99)} 0 보령-${rand(1,99)} 0 부산-${rand(1,99)} 0 빛가람-${rand(1,99)} 0 서울-${rand(1,99)}
      ZADD places 0 빨래골 0 바 0 빠
    checks:
      - reply: exact
    hints:
      - en: No name begins with the bare letter ㅂ. You need a range of syllables.
        ko: 낱자 ㅂ으로 시작하는 지명은 없습니다. 음절의 범위가 필요합니다.
      - en: Include 바 with `[`, and leave out 빠 with `(`.
        ko: ‘바’는 `[` 기호로 포함하고 ‘빠’는 `(` 기호로 제외하세요.
    solution: ZRANGE places [바 (빠 BYLEX
    right:
      - ZRANGEBYLEX places [바 "[빟\xff"
    wrong:
      - ZRANGE places [ㅂ "[ㅂ\xff" BYLEX
      - ZRANGE places [바 "[바\xff" BYLEX
      - ZRANGE places [바 [빠 BYLEX
  - id: namesakes
    title:
      en: Everyone called Kim
      ko: 이름이 kim인 사람 모두
    task:
      en: The members of `users:by_name` are written `name:ID`. Add user `${id}`, whose name is `kim`. Then list, in order, the members whose name is exactly `kim`.
      ko: '`users:by_name`의 멤버는 `이름:ID` 꼴입니다. 이름이 `kim`인 `${id}`번 사용자를 추가한 다음, 이름이 정확히 `kim`인 멤버를 순서대로 나열하세요.'
    setup: |
      @repeat 1..3 ZADD users:by_name 0 kang:${rand(100,199)} 0 kim:${rand(200,299)} 0 kimura:${rand(300,399)} 0 lee:${rand(400,499)}
      @repeat 1..1 SET pick ${rand(500,599)}
      @let id = GETDEL pick
    checks:
      - keys: users:by_name
      - reply: exact
    hints:
      - en: 'The new member’s score must be the same as all the others: 0.'
        ko: 새 멤버의 점수도 다른 멤버와 똑같이 0이어야 합니다.
      - en: Search for the beginning `kim:`, with its colon.
        ko: 콜론까지 넣은 `kim:`을 접두사로 검색하세요.
    solution: |
      ZADD users:by_name 0 kim:${id}
      ZRANGE users:by_name [kim: "[kim:\xff" BYLEX
    right:
      - |
        ZADD users:by_name NX 0 kim:${id}
        ZRANGEBYLEX users:by_name (kim: (kim;
    wrong:
      - |
        ZADD users:by_name 0 kim:${id}
        ZRANGE users:by_name [kim "[kim\xff" BYLEX
