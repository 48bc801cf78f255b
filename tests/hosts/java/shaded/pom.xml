<?xml version="1.0" encoding="UTF-8"?>
<!-- Relocates the library as a plugin's build does. scripts/test-java unpacks the jar beside the plugin's classes. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>plugin</artifactId>
  <version>0</version>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <version>3.4.2</version>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <configuration>
          <relocations>
            <relocation>
              <pattern>aimcast</pattern>
              <shadedPattern>plugin.libs.aimcast</shadedPattern>
            </relocation>
          </relocations>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
