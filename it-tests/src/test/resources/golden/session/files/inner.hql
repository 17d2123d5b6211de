set hivevar:folder=${system:skep.script.dir};
