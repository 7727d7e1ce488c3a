// Deterministic seed data of any size, for the benchmark and for tests that costs do not grow with
// the data. It is set-based SQL, because seeding through the API would take hours.
import type { Manifest } from '@vetportal/contract/manifest';

export interface SeedSize {
  /** Approved vets. Each has two enrolments, ten completed lessons on average, and one webinar. */
  vets: number;
  courses: number;
  articles: number;
  queries: number;
  webinars: number;
}

export const baseSeedSize: SeedSize = {
  vets: 10_000,
  courses: 200,
  articles: 500,
  queries: 5000,
  webinars: 50,
};

export const scaleSeedSize = (size: SeedSize, times: number): SeedSize => ({
  vets: size.vets * times,
  courses: size.courses * times,
  articles: size.articles * times,
  queries: size.queries * times,
  webinars: size.webinars * times,
});

/** Vets' ids start at 1, and each is logged in. Of every ten, the first seven are in India. */
export const vetToken = (id: number): string => `vet-${id}`;
export const vetEmail = (id: number): string => `vet${id}@example.org`;
export const adminToken = 'admin-1';

const splitWords = (text: string) => text.trim().split(/\s+/);

/** Each title, query and article is about one of these, so each is in a fortieth of them. */
export const topics =
  splitWords(`mastitis rabies parvovirus distemper leptospirosis brucellosis colic
  laminitis ketosis anthrax coccidiosis babesiosis theileriosis ehrlichiosis dermatitis otitis
  pyometra dystocia anaesthesia radiography ultrasound dentistry fractures diabetes pancreatitis
  epilepsy heartworm mange ringworm salmonellosis influenza newcastle bloat lameness colostrum
  vaccination biosecurity nutrition euthanasia toxicology`);

const firstNames =
  splitWords(`Asha Ravi Meera Arjun Priya Vikram Divya Sanjay Kavya Rahul Anita Imran
  Lakshmi Joseph Neha Suresh Pooja Harpreet Fatima Kiran Maria José Angelo Liza Ramón Grace Paolo
  Joy Miguel Bea Carlo Teresa Nikhil Sneha Gopal Farah Deepak Rosa Manoj Isha`);
const surnameStems = splitWords(
  'Band Chak Desh Fern Gonz Hegd Iyen Josh Kulk Lopr Mukh Nair Peña Quir Redd Shet Triv Umal Vill Wadh',
);
const surnameEndings = splitWords(
  'ekar ani opal ando ales uri erjee flor ino appa edi amma osa wala ota esan ury ique ath ola',
);
/** Each surname belongs to one person in 400. */
export const surnames = surnameStems.flatMap((stem) =>
  surnameEndings.map((ending) => stem + ending),
);

const fillerWords =
  splitWords(`the of and in a with for is was to animal herd dose clinical signs treatment
  daily weight blood sample owner farm recovery fever acute chronic examination history therapy
  fluid oral injection days weeks study cases results control risk infection tissue swelling pain
  appetite milk feed water housing season young adult breed test positive negative follow review`);
const titleVerbs = splitWords('Managing Diagnosing Preventing Treating Understanding Revisiting');
const species = splitWords('Canine Feline Bovine Caprine Ovine Swine Poultry Equine');
const occupations = ['Private Practitioner', 'Government Vet', 'Academic', 'Industry', 'Student'];
const actions = ['Approved vet', 'Published course', 'Created article', 'Exported vets'];

// SQL fragments. `salt` makes one pseudo-random choice independent of another for the same row.
const randomBelowSql = (limit: number | string, salt: number, row = 'n') =>
  `((hashint8((${row})::bigint * 1009 + ${salt}) & 2147483647) % (${limit}))`;
const randomChoiceSql = (list: string[], salt: number, row = 'n') =>
  `('{${list.map((each) => `"${each}"`).join()}}'::text[])[1 + ${randomBelowSql(list.length, salt, row)}]`;
const personNameSql = (row: string) =>
  `${randomChoiceSql(firstNames, 1, row)} || ' ' || ${randomChoiceSql(surnames, 2, row)}`;
const titleSql = `${randomChoiceSql(titleVerbs, 3)} || ' ' || ${randomChoiceSql(topics, 4)} || ', part ' || n`;
const sentenceSql = (length: number, row = 'n') => `(
  select string_agg(${randomChoiceSql(fillerWords, 5, `(${row}) * 211 + word`)}, ' ')
  from generate_series(1, ${length}) word)`;
const categoryIdSql = `1 + ${randomBelowSql(20, 33)}`;
const seriesSql = (last: number | string) => `generate_series(1, ${last}) n`;
/** Spread evenly over the last three years, the last row being the newest. */
const spreadDateSql = (rows: number) =>
  `date_trunc('second', now() - interval '1095 days' * (1 - (n - 1.0) / ${rows}))`;
const countriesSql = `case n % 4 when 0 then '{Philippines}' when 1 then '{India,Philippines}'
  else '{India}' end::text[]`;
const tokenHashSql = (token: string) =>
  `rtrim(translate(encode(sha256(convert_to(${token}, 'UTF8')), 'base64'), '+/', '-_'), '=')`;

function accountsSql({ vets }: SeedSize): string {
  const unapprovedCount = Math.ceil(vets / 25);
  return `
    insert into accounts (id, email, standing, created_at, applied_at, approved_at, name, country,
      occupation, phone, registration_number, clinic_name, address, city, state, pin_code)
    select n, 'vet' || n || '@example.org', standing, at, at,
      case when n <= ${vets} then at end, ${personNameSql('n')},
      case when (n - 1) % 10 < 7 then 'India' else 'Philippines' end, ${randomChoiceSql(occupations, 6)},
      9000000000 + ${randomBelowSql(999_999_999, 7)}, 'VC-' || n, ${randomChoiceSql(species, 8)} || ' Care ' || n % 997,
      n % 300 || ' Market Road', ${randomChoiceSql(surnameStems, 9)} || ${randomChoiceSql(splitWords('pur abad nagar giri kot'), 10)},
      'Kerala', 600000 + n % 9000
    from ${seriesSql(vets + unapprovedCount)}, lateral (select
      case when n <= ${vets} then 'approved'
        else ('{pending,pending,rejected,incomplete}'::text[])[1 + (n - ${vets} - 1) % 4] end as standing,
      case when n <= ${vets} then ${spreadDateSql(vets)}
        else date_trunc('second', now()) - (n - ${vets}) * interval '1 minute' end as at) chosen;
    insert into accounts (id, email, standing, role, created_at)
    select ${vets + unapprovedCount} + n, 'admin' || n || '@example.org', 'admin', 'master', now() from ${seriesSql(5)};
    insert into logins (account_id, token_hash, expires_at)
    select id, ${tokenHashSql(`case standing when 'admin' then 'admin-' || id - ${vets + unapprovedCount} else 'vet-' || id end`)},
      now() + interval '30 days'
    from accounts where standing in ('approved', 'admin');
    insert into profile_changes
    select id, now(), name, 'NEW-' || id, country, phone, state, pin_code
    from accounts where standing = 'approved' and id % 500 = 1;
    insert into audit_entries (at, actor, action, subject)
    select ${spreadDateSql(vets)}, 'admin' || 1 + n % 5 || '@example.org', ${randomChoiceSql(actions, 11)}, ${personNameSql('n')}
    from ${seriesSql(vets)};
    insert into unsent_mail (letter, queued_at, failed_at, last_error)
    select jsonb_build_object('to', 'vet' || n || '@example.org', 'subject', 'Your account'),
      now(), now(), 'No such mailbox'
    from ${seriesSql(Math.ceil(vets / 500))};`;
}

/** Three chapters of four lessons, the last of which is a quiz of five questions. */
function coursesSql({ courses }: SeedSize): string {
  return `
    insert into courses (id, title, description, category_id, language, species, countries, image,
      credit, published, published_at, created_at)
    select n, ${titleSql}, ${sentenceSql(30)}, ${categoryIdSql}, ${randomChoiceSql(splitWords('English Hindi Filipino'), 12)},
      ${randomChoiceSql(species, 13)}, ${countriesSql}, 'cover.jpg', 2, n % 10 > 0, ${spreadDateSql(courses)}, ${spreadDateSql(courses)}
    from ${seriesSql(courses)};
    insert into creators (course_id, position, name, qualification, description)
    select n, place, ${personNameSql(randomBelowSql(Math.ceil(courses / 2), 14, 'n * 2 + place'))}, 'MVSc', ${sentenceSql(8)}
    from ${seriesSql(courses)}, generate_series(0, n % 2) place;
    insert into chapters (id, course_id, position, name)
    select n, (n + 2) / 3, n, ${sentenceSql(4)} from ${seriesSql(courses * 3)};
    insert into lessons (id, course_id, chapter_id, position, name, type, file, seconds)
    select n, (n + 11) / 12, (n + 3) / 4, n, ${sentenceSql(5)},
      case when n % 12 = 0 then 'Quiz' else 'Video' end,
      case when n % 12 > 0 then 'lesson.mp4' end, 600
    from ${seriesSql(courses * 12)};
    -- As in a portal that has been running, which has no lesson left to index when it starts.
    insert into lesson_indexes (lesson_id, fingerprint) select id, md5(file) from lessons where file is not null;
    insert into questions (id, lesson_id, position, text)
    select n, (n + 4) / 5 * 12, n, ${sentenceSql(10)} from ${seriesSql(courses * 5)};
    insert into options (question_id, position, text, correct)
    select (n + 3) / 4, n, ${randomChoiceSql(fillerWords, 15)}, n % 4 = 0 from ${seriesSql(courses * 20)};`;
}

/** In each 200 courses, a few are far more popular than the rest. A fifth of enrolments finish. */
function progressSql({ vets, courses }: SeedSize): string {
  const groupSize = Math.min(courses, baseSeedSize.courses);
  const favouriteCourseSql = `floor(${groupSize} * (${randomBelowSql(1000, 16, 'vet')} / 1000.0) ^ 2)::int`;
  const secondCourseOffsetSql = `(n + 1) % 2 * (1 + ${randomBelowSql(groupSize - 1, 17)})`;
  const completedLessonsSql = `('{12,1,2,2,3,12,3,4,5,6}'::int[])[1 + (e.id - 1) % 10]`;
  return `
    insert into enrolments (id, account_id, course_id, enrolled_at, last_active_at, finished_at)
    select n, vet, ${randomBelowSql(Math.floor(courses / groupSize), 18, 'vet')} * ${groupSize} + 1 + (${favouriteCourseSql} + ${secondCourseOffsetSql}) % ${groupSize},
      at, at, case when n % 5 = 1 then at end
    from ${seriesSql(vets * 2)}, lateral (select (n + 1) / 2 as vet, ${spreadDateSql(vets * 2)} as at) chosen;
    insert into completions (enrolment_id, lesson_id, completed_at)
    select e.id, (course_id - 1) * 12 + n, enrolled_at from enrolments e, ${seriesSql(completedLessonsSql)};
    insert into unlocks
    select e.id, (course_id - 1) * 3 + n from enrolments e, ${seriesSql(`least(3, 1 + ${completedLessonsSql} / 4)`)};
    insert into quiz_attempts (id, enrolment_id, lesson_id, grade, passed, submitted_at)
    select id, id, course_id * 12, 80, true, finished_at from enrolments where finished_at is not null;
    insert into question_results
    select id, lesson_id / 12 * 5 - 5 + n, n <> 1 + ${randomBelowSql(5, 19, 'id')} from quiz_attempts, ${seriesSql(5)};
    insert into course_ratings
    select account_id, course_id, 2 + ${randomBelowSql(4, 20, 'id')} from enrolments where finished_at is not null;
    insert into course_bookmarks select account_id, course_id from enrolments where id % 2 = 1;`;
}

/** Each PDF has four pages of 200 words, which name the article's topic and one other. */
function articlesSql({ vets, articles }: SeedSize): string {
  return `
    insert into articles (id, title, authors, content_type, description, category_id, species,
      countries, file, text_state, created_at, updated_at)
    select n, ${titleSql}, array[${personNameSql(randomBelowSql(Math.ceil(articles / 2), 21))}],
      ${randomChoiceSql(['Article', 'Case report', 'Guideline'], 22)}, ${sentenceSql(15)}, ${categoryIdSql},
      ${randomChoiceSql(species, 23)}, ${countriesSql}, 'article.pdf', 'searchable', ${spreadDateSql(articles)}, ${spreadDateSql(articles)}
    from ${seriesSql(articles)};
    with pages as materialized (
      select n, page, ${sentenceSql(200, 'n * 4 + page')} || ' ' ||
        case page when 1 then ${randomChoiceSql(topics, 4)} when 3 then ${randomChoiceSql(topics, 24)} else 'end' end as text
      from ${seriesSql(articles)}, generate_series(1, 4) page)
    insert into article_pages select n, page, text, text from pages;
    insert into article_ratings
    select 1 + ${randomBelowSql(articles, 25)}, n, 2 + ${randomBelowSql(4, 26)} from generate_series(1, ${vets}, 2) n;
    insert into article_bookmarks select 1 + ${randomBelowSql(articles, 27)}, n from ${seriesSql(vets)};`;
}

/** A fifth of the webinars are upcoming. At the others, three in five enrolled vets attended. */
function webinarsSql({ vets, webinars }: SeedSize): string {
  return `
    insert into webinars (id, title, description, link, association, category_id, language, species,
      countries, published, starts_at, ends_at, closes_early, image, invitation, credit, created_at)
    select n, ${titleSql}, ${sentenceSql(30)}, 'https://meet.example.org/' || n, 'A society',
      ${categoryIdSql}, 'English', ${randomChoiceSql(species, 28)}, ${countriesSql}, true, at,
      at + interval '1 hour', false, 'cover.jpg', 'cover.jpg', 1, ${spreadDateSql(webinars)}
    from ${seriesSql(webinars)}, lateral (select date_trunc('hour', now())
      + case when n % 5 = 2 then 1 else -5 end * interval '1 day' * (3 + 200.0 * n / ${webinars}) as at) chosen;
    insert into webinar_speakers (webinar_id, position, name, description)
    select n, 0, ${personNameSql(randomBelowSql(Math.ceil(webinars / 2), 29))}, ${sentenceSql(8)} from ${seriesSql(webinars)};
    insert into webinar_teasers (webinar_id, position, description, release_day, image)
    select id, 0, 'Coming soon', created_at, 'cover.jpg' from webinars;
    insert into webinar_enrolments select 1 + (n - 1) % ${webinars}, n, now(), now() from ${seriesSql(vets)};
    insert into webinar_attendance (webinar_id, account_id, joined_at, attended, certified)
    select id, account_id, starts_at, true, true
    from webinar_enrolments join webinars on id = webinar_id
    where ends_at < now() and ${randomBelowSql(5, 30, 'account_id')} < 3;
    insert into certificates (code, account_id, kind, activity_id, holder, country, title, speaker,
      provider, credit, accreditation_number, earned_on, issued_at, status)
    select md5(kind || activity || '/' || accounts.id), accounts.id, kind, activity, name, country,
      title, '', 'Vet Portal', 1, '', at, at, 'valid'
    from accounts join (
      select account_id, 'course' as kind, course_id as activity, title, finished_at as at
      from enrolments join courses on courses.id = course_id where finished_at is not null
      union all
      select account_id, 'webinar', id, title, ends_at
      from webinar_attendance join webinars on id = webinar_id) earned on account_id = accounts.id
    order by at, accounts.id;`;
}

/** Half are about a course. A tenth are unanswered, a tenth archived, and two in five public. */
function queriesSql({ vets, courses, queries }: SeedSize): string {
  return `
    insert into queries (id, asker_id, text, category_id, type, subject_id, subject_title, status,
      public_through, created_at, active_at)
    select n, 1 + (n - 1) * 2 % ${vets}, ${sentenceSql(14)} || ' ' || ${randomChoiceSql(topics, 31)} || '?', ${categoryIdSql},
      case when courses.id is null then 'General' else 'Courses' end, courses.id, courses.title,
      case n % 10 when 2 then 'unanswered' when 9 then 'archived' else 'answered' end,
      case when n % 10 in (1, 4, 5, 8) then n end, ${spreadDateSql(queries)}, ${spreadDateSql(queries)}
    from ${seriesSql(queries)} left join courses on n % 2 = 1 and courses.id = 1 + ${randomBelowSql(courses, 32)};
    update queries set country = accounts.country from accounts where accounts.id = asker_id;
    insert into query_replies (id, query_id, by_admin, text, created_at)
    select id, id, true, ${sentenceSql(25, '-id')}, created_at from queries where status <> 'unanswered';`;
}

/** A module with no pages, whose collection everyone may read. It has a row for each article. */
function moduleDataSql({ articles }: SeedSize): string {
  const manifest: Manifest = {
    format: 1,
    kind: 'module',
    name: 'seeded',
    version: '1.0.0',
    host: '^1.0.0',
    ...{ shared: {}, operations: [], container: 'seeded', entry: 'entry.js', files: {} },
    ...{ routes: [], links: [], dialogs: [] },
    collections: [
      {
        name: 'doses',
        title: 'Doses',
        kind: 'shared',
        schema: { type: 'object', properties: { drug: { type: 'string' } } },
        read: { audience: ['visitor', 'vet'] },
      },
    ],
  };
  return `
    insert into releases (module, version, manifest, published_at)
    values ('seeded', '1.0.0', '${JSON.stringify(manifest)}', now()) on conflict do nothing;
    insert into modules (name, history, percent, removed)
    select module, array[id], 0, false from releases where module = 'seeded' on conflict do nothing;
    insert into module_rows (module, collection, is_private, data, updated_at)
    select 'seeded', 'doses', false, jsonb_build_object('drug', ${personNameSql('n')}), now()
    from ${seriesSql(articles)};`;
}

/** One transaction that fills an empty, migrated database. It needs at least two courses. */
export function buildSeedSql(size: SeedSize): string {
  return `
    set local jit = off;
    -- Indexes, keys and tallies are made far sooner at the end than row by row.
    create temporary table set_aside on commit drop as
      select format('drop index %I', indexname) as undo, indexdef as redo from pg_indexes
      where schemaname = 'public' and indexdef not like 'CREATE UNIQUE%'
      union all
      select format('alter table %s drop constraint %I', conrelid::regclass, conname),
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
      from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace
      union all
      select format('alter table %I disable trigger user', tablename),
        format('alter table %I enable trigger user', tablename)
      from pg_tables where schemaname = 'public';
    do $$ declare statement text; begin
      for statement in select undo from set_aside loop execute statement; end loop;
    end $$;

    insert into files (key, kind, name, bytes, keep_until) values
      ('cover.jpg', 'image', 'cover.jpg', 1, now()), ('lesson.mp4', 'video', 'lesson.mp4', 1, now()),
      ('article.pdf', 'pdf', 'article.pdf', 1, now());
    insert into organisation (id, name, contact_address, public_pages) values (1, 'Vet Portal', '', true);
    insert into categories (id, name, created_at) select n, 'Category ' || n, now() from ${seriesSql(20)};
    ${[accountsSql, coursesSql, progressSql, articlesSql, webinarsSql, queriesSql, moduleDataSql].map((part) => part(size)).join('')}

    do $$ declare statement text; begin
      for statement in select redo from set_aside union all
        select format('select setval(pg_get_serial_sequence(%L, ''id''), max(id)) from %1$I', table_name)
        from information_schema.columns where table_schema = 'public' and is_identity = 'YES'
      loop execute statement; end loop;
    end $$;
    select recount();
    select count_accounts(), count_credits(), settle_tallies();`;
}
