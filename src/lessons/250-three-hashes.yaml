keyglass: 1
id: three-hashes
title:
  en: Three things called “hash”
  ko: ‘해시’라고 불리는 세 가지
text:
  en: One word names a Redis type, a data structure and a kind of function. Mixing them up can leave a password in plain sight. Here you run all three.
  ko: Redis의 자료형, 자료 구조, 함수가 모두 해시라는 한 이름을 씁니다. 이를 혼동하면 비밀번호를 평문으로 남기게 됩니다. 셋을 모두 실행해 봅니다.
steps:
  - text:
      en: 'The first is the **hash type**: fields and values under one key. Does putting a password in a hash hide it?'
      ko: 첫째는 키 하나에 필드와 값을 담는 **해시 자료형**입니다. 비밀번호를 해시에 넣으면 가려질까요?
    run: |
      HSET user:1 name Mina password tulip
      HGET user:1 password
    predict:
      - tulip
      - (nil)
      - 5f4dcc3b5aa765d61d8327deb882cf99
    after:
      en: You get `{{tulip|reply}}` back, and you can read it in the picture’s bytes. The type scrambles nothing. This small one is a `{{listpack|OBJECT ENCODING user:1}}`, searched from the front.
      ko: '`{{tulip|reply}}` 그대로 돌아오고, 그림의 바이트에서도 읽힙니다. 이 자료형은 아무것도 뒤섞지 않습니다. 이렇게 작은 해시는 앞에서부터 훑어 찾는 `{{listpack|OBJECT ENCODING user:1}}`입니다.'
  - text:
      en: The second is the **hash table**, the structure behind Java’s `HashMap` and Python’s `dict`. A number worked out from the name picks a bucket. Redis uses one for a large hash, and for a large set too.
      ko: 둘째는 Java의 `HashMap`과 Python의 `dict`를 떠받치는 자료 구조, **해시 테이블**입니다. 이름에서 계산한 수로 버킷을 고릅니다. Redis는 큰 해시에도, 큰 집합에도 이 구조를 씁니다.
    run: |
      @repeat 1..200 SADD tags tag:${i}
      SISMEMBER tags tag:77
    after:
      en: See it go straight to one bucket. The type here is `{{set|TYPE tags}}` and the encoding `{{hashtable|OBJECT ENCODING tags}}`. So a hash need not be a hash table, and a hash table need not be a hash.
      ko: 버킷 하나로 곧장 찾아가는 것을 보세요. 자료형은 `{{set|TYPE tags}}`, 인코딩은 `{{hashtable|OBJECT ENCODING tags}}`입니다. 해시라고 다 해시 테이블은 아니고, 해시 테이블이라고 다 해시도 아닙니다.
  - text:
      en: The third is a **hash function**, which turns any input into a fingerprint of fixed length, called a digest. A script has SHA-1 as `redis.sha1hex`. We change one letter of the input.
      ko: 셋째는 어떤 입력이든 길이가 일정한 지문, 곧 다이제스트로 바꾸는 **해시 함수**입니다. 스크립트에서는 `redis.sha1hex`로 SHA-1을 쓸 수 있습니다. 입력에서 한 글자만 바꿔 봅니다.
    run: |
      @let small = EVAL "return redis.sha1hex(ARGV[1])" 0 tulip
      @let capital = EVAL "return redis.sha1hex(ARGV[1])" 0 Tulip
      MSET digest:1 ${small} digest:2 ${capital}
    after:
      en: '`{{a1b39dd41fb439c6eeb61bbe84136c182cea04fc|GET digest:1}}` and `{{0a45f936f6d904e3db7eb90ebb14b6146ce40542|GET digest:2}}` look nothing alike, and each has {{40|STRLEN digest:1}} hex digits. The same input always gives the same digest, but no key decrypts it.'
      ko: '`{{a1b39dd41fb439c6eeb61bbe84136c182cea04fc|GET digest:1}}`, `{{0a45f936f6d904e3db7eb90ebb14b6146ce40542|GET digest:2}}`. 둘은 전혀 닮지 않았고 길이는 똑같이 16진수 {{40|STRLEN digest:1}}자리입니다. 같은 입력은 늘 같은 다이제스트가 되지만, 이를 복호화하는 열쇠는 없습니다.'
  - text:
      en: Someone tells you that this digest is the SHA-256 of `mypassword`. You can test that without SHA-256. A hex digit is four bits, so how many bits does it have?
      ko: 누군가 이 다이제스트가 `mypassword`의 SHA-256이라고 합니다. SHA-256 없이도 확인할 수 있습니다. 16진수 한 자리는 4비트입니다. 이 값은 몇 비트일까요?
    run: |
      SET mystery 5f4dcc3b5aa765d61d8327deb882cf99
      EVAL "return 4 * redis.call('STRLEN', KEYS[1])" 1 mystery
    predict:
      - '128'
      - '160'
      - '256'
    after:
      en: It has {{128|reply}} bits, half of what SHA-256 gives. That is MD5’s length, and this is in fact the MD5 of `password`, known to anyone who has tried the obvious guesses. Fast functions make guessing cheap, so for passwords use a slow, salted one in your application, such as Argon2 or bcrypt.
      ko: '{{128|reply}}비트로, SHA-256의 절반입니다. MD5의 길이이고, 실제로 이 값은 `password`의 MD5입니다. 뻔한 후보만 넣어 봐도 알 수 있습니다. 빠른 함수는 추측도 빠르게 해 주므로, 비밀번호에는 애플리케이션에서 Argon2나 bcrypt처럼 느리고 솔트를 쓰는 함수를 써야 합니다.'
  - text:
      en: Fast digests are good for noticing a change. `DIGEST` gives one for a string, so you can tell whether a large value has changed without fetching it.
      ko: 빠른 다이제스트는 변경을 알아채는 데 좋습니다. `DIGEST`는 문자열의 다이제스트를 주므로, 큰 값을 받아 오지 않고도 바뀌었는지 알 수 있습니다.
    run: |
      @repeat 1..100 APPEND page "One more line of a long page. "
      DIGEST page
    after:
      en: The page has {{3000|STRLEN page}} bytes, and its digest is just `{{97ab3f62fafd1cbb|reply}}`. This function is XXH3, which is made for speed and not for secrets.
      ko: 페이지는 {{3000|STRLEN page}}바이트인데 다이제스트는 `{{97ab3f62fafd1cbb|reply}}`뿐입니다. 이 함수는 XXH3로, 보안이 아니라 속도를 위해 만든 것입니다.
exercises:
  - id: which-structure
    title:
      en: Look behind the type
      ko: 자료형 뒤의 구조 보기
    task:
      en: The key `thing` has the hash type. Ask Redis which structure it is really kept in.
      ko: '`thing` 키의 자료형은 해시입니다. 실제로 어떤 구조에 담겨 있는지 Redis에 물어보세요.'
    setup: |
      @repeat 1..1 SET pick ${rand(300,700)}
      @let size = GETDEL pick
      @repeat 1..${size} HSET thing field:${i} x
    checks:
      - reply: exact
    hints:
      - en: '`TYPE` names the type, which you know already. The structure is called the encoding.'
        ko: '`TYPE`은 이미 아는 자료형을 알려 줄 뿐입니다. 구조는 인코딩이라고 부릅니다.'
      - en: It is a subcommand of `OBJECT`.
        ko: '`OBJECT`의 하위 명령입니다.'
    solution: OBJECT ENCODING thing
    wrong:
      - TYPE thing
      - ECHO hashtable
      - ECHO listpack
  - id: fingerprint
    title:
      en: A fingerprint in a field
      ko: 필드에 지문 남기기
    task:
      en: Store what `DIGEST` gives for the string `page` in the field `page` of the hash `digests`. At most 500 bytes may travel.
      ko: '`page` 문자열의 `DIGEST` 결과를 `digests` 해시의 `page` 필드에 저장하세요. 오가는 데이터는 500바이트 이하여야 합니다.'
    setup: |
      @repeat 1..100 APPEND page "Line ${i} says ${rand(1000,9999)}. "
    checks:
      - keys: '*'
      - budget:
          bytes: 500
    hints:
      - en: '`HSET` stores just what you give it, so get the digest first.'
        ko: '`HSET`은 받은 값을 그대로 저장하므로 다이제스트부터 구해야 합니다.'
      - en: Begin with `@let digest = DIGEST page`.
        ko: '`@let digest = DIGEST page`로 시작하세요.'
    solution: |
      @let digest = DIGEST page
      HSET digests page ${digest}
    right:
      - EVAL "return redis.call('HSET', KEYS[2], 'page', redis.call('DIGEST', KEYS[1]))" 2 page digests
    wrong:
      - |
        @let text = GET page
        HSET digests page ${text}
  - id: guess
    title:
      en: Why fast digests keep no secrets
      ko: 빠른 다이제스트가 비밀을 못 지키는 이유
    task:
      en: 'A practice app stored the SHA-1 of a number from 100 to 999 in the key `pin`, and thinks it safe. Show that it is not: write a script that returns the number.'
      ko: 연습용 앱이 100부터 999 사이의 수 하나를 SHA-1으로 바꿔 `pin` 키에 저장하고는 안전하다고 믿습니다. 그 수를 반환하는 스크립트를 작성해 그렇지 않음을 보이세요.
    setup: |
      @repeat 1..1 EVAL "redis.call('SET', KEYS[1], redis.sha1hex(ARGV[1]))" 1 pin ${rand(100,999)}
    checks:
      - reply: exact
    hints:
      - en: You can’t run the function backwards, but you can run it forwards on every candidate.
        ko: 함수를 거꾸로 돌릴 수는 없지만 후보마다 앞으로 돌려 볼 수는 있습니다.
      - en: In an `EVAL`, read the key, and loop with `for n = 100, 999 do … end`.
        ko: '`EVAL` 안에서 키를 읽고 `for n = 100, 999 do … end`로 반복하세요.'
      - en: 'Inside the loop: `if redis.sha1hex(tostring(n)) == digest then return n end`.'
        ko: 반복문 안에는 `if redis.sha1hex(tostring(n)) == digest then return n end`를 씁니다.
    solution: |
      EVAL <<LUA 1 pin
      local digest = redis.call('GET', KEYS[1])
      for n = 100, 999 do
        if redis.sha1hex(tostring(n)) == digest then return n end
      end
      LUA
    right:
      - |
        @let digest = GET pin
        EVAL "local known = {} for n = 100, 999 do known[redis.sha1hex(tostring(n))] = n end return known[ARGV[1]]" 0 ${digest}
    wrong:
      - GET pin
