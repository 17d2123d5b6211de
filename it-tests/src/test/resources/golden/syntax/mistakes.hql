-- A syntax error says what was found, and what would have fitted.
selct 1;
select * form t;
select a from t wher a = 1;
select a from t order a;
select a, from t;
select a from;
select (1 + 2 from t;
select case when a then b from t;
select a from t limit many;
select a from t limit 1.5;
select a 'b' from t;
select a # b from t;
select a from t left outer t2;
select sum(a) over (order by a rows between 1 following and 1 preceding) from t;
select a from t order by a sort by a;
select extract(fortnight from a);
select 1 = any (1, 2);
insert t values (1);
create tabel t (a int);
create table t (a, b);
create table t (a int,);
create table t (a strng);
create table t (a varchar);
create table t (a map<array<int>, int>);
create table t (a int) row format delimited fields terminated ',';
create table t (a int) row format delimited lines terminated by '|';
create table t (a int) partitoned by (p int);
create table t (a int) stored as textfil;
create table t (a int) location '/a' location '/b';
create table t (a int) as select 1;
load data local inpath data.csv into table t;
explain extnded select 1;

-- What Skep leaves out is refused by name.
update t set a = 1;
explain delete from t where a = 1;
merge into t using s on t.a = s.a when matched then delete;
create transactional table t (a int);
create table t (a int) tblproperties ('transactional'='true');
alter table t compact 'major';
create index i on table t (a) as 'compact';
create materialized view v as select 1;
grant select on t to user ann;
lock table t shared;
export table t to '/backup';
create temporary function f as 'com.example.F';
create table t (a int) stored by 'com.example.Handler';

-- Clearing such things away succeeds, since there are none.
drop index if exists i on t;
drop temporary function if exists f;
