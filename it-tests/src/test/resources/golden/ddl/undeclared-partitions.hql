-- A query that finds no partition points to the directories that the catalog lacks.
create external table sales (amount int) partitioned by (country string) location '/sales';
select count(*) from sales;
--> 0
insert overwrite directory '/sales/country=india' select 7;
select count(*) from sales;
--> 0
--? No partition of default.sales was read, and its directory country=india is not in the catalog; to add all such directories, run MSCK REPAIR TABLE default.sales

insert into sales partition (country='peru') values (3);
select amount from sales where country = 'peru';
--> 3
select amount from sales where country = 'india';
--? No partition of default.sales was read, and its directory country=india is not in the catalog; to add all such directories, run MSCK REPAIR TABLE default.sales

alter table sales add partition (country='india');
select amount from sales where country = 'india';
--> 7
select amount from sales where country = 'chad';
