package io.github.tilebits;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import io.github.tilebits.internal.StorageAccess;
import io.github.tilebits.terrain.BitmapMask;
import io.github.tilebits.terrain.Terrain;
import io.github.tilebits.terrain.TileShapes;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** The rules of the library that no single class can keep alone. */
class ArchitectureTest {
    private static final String ROOT = "io.github.tilebits";

    private static final String MAPS = ROOT + ".maps..";

    /** Each package, with its machinery below it, and the others that it may use. */
    private static final Map<String, String> USES = Map.of(
            "terrain", "internal",
            "masks", "internal terrain",
            "sight", "internal terrain",
            "collide", "internal terrain sight",
            "nav", "internal terrain sight collide",
            "maps", "internal terrain masks");

    /** The methods of Math that give the same bits on every JVM and in the browser. */
    private static final Set<String> EXACT_MATH = Set.of("abs", "min", "max", "signum", "sqrt", "floor", "ceil");

    private static final Set<Integer> FLOAT_ARITHMETIC =
            Set.of(Opcodes.FADD, Opcodes.FSUB, Opcodes.FMUL, Opcodes.FDIV, Opcodes.FREM, Opcodes.I2F, Opcodes.L2F);

    private static final Set<JavaModifier> VISIBLE = Set.of(JavaModifier.PUBLIC, JavaModifier.PROTECTED);

    private static final JavaClasses LIBRARY = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages(ROOT);

    @Test
    void packagesUseOnlyTheLayersBelowThem() {
        var layers = layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("internal")
                .definedBy(ROOT + ".internal..");
        for (String name : USES.keySet()) {
            layers = layers.layer(name).definedBy(ROOT + "." + name + "..");
        }
        for (String name : USES.keySet()) {
            layers = layers.whereLayer(name).mayOnlyAccessLayers(USES.get(name).split(" "));
        }
        layers = layers.whereLayer("internal").mayNotAccessAnyLayer();
        layers.ensureAllClassesAreContainedInArchitecture().check(LIBRARY);
    }

    @Test
    void noPackagesFormACircle() {
        slices().matching(ROOT + ".(**)").should().beFreeOfCycles().check(LIBRARY);
    }

    /** The manual's {@code Terrain.union} and {@code BitmapMask.stitch} each name a type that must name theirs. */
    @Test
    void noFilesFormACircle() {
        slices().assignedFrom(new FileOfClass())
                .should()
                .beFreeOfCycles()
                .ignoreDependency(Terrain.class.getName(), ROOT + ".terrain.TerrainUnion")
                .ignoreDependency(TileShapes.class, BitmapMask.class)
                .check(LIBRARY);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(LIBRARY.stream().map(JavaClass::getSimpleName))
                .filteredOn(name -> !name.isEmpty() && !name.equals("package-info") && !name.equals("Status"))
                .doesNotHaveDuplicates();
    }

    @Test
    void theApiShowsOnlyItsOwnTypes() {
        List<String> shown = new ArrayList<>();
        for (JavaClass type : LIBRARY.that(describe("in the API", ArchitectureTest::isApi))) {
            Set<JavaClass> named = new HashSet<>(type.getRawInterfaces());
            type.getRawSuperclass().ifPresent(named::add);
            type.getMembers().stream()
                    .filter(member -> !Collections.disjoint(member.getModifiers(), VISIBLE))
                    .forEach(member -> named.addAll(member.getAllInvolvedRawTypes()));
            named.stream()
                    .map(JavaClass::getBaseComponentType)
                    .filter(other -> other.getPackageName().startsWith(ROOT) && !isApi(other))
                    .forEach(other -> shown.add(type.getSimpleName() + " shows " + other.getSimpleName()));
        }

        assertThat(shown).isEmpty();
    }

    @Test
    void theCoreNeedsOnlyTheBasicsOfTheClassLibrary() {
        classes()
                .that()
                .resideOutsideOfPackage(MAPS)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(ROOT + "..", "java.lang..", "java.util..", "java.io", "org.jspecify..", "")
                .check(LIBRARY);
    }

    @Test
    void noStaticStateCanChange() {
        // A private array is allowed as a look-up table; any other could be written to from outside.
        fields().that()
                .areStatic()
                .and()
                .areNotDeclaredIn(StorageAccess.class) // It is set once, as a class loads.
                .should()
                .beFinal()
                .andShould()
                .notHaveRawType(describe("a collection", ArchitectureTest::isContainer))
                .check(LIBRARY);
        fields().that()
                .areStatic()
                .and()
                .haveRawType(describe("an array", JavaClass::isArray))
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .bePrivate()
                .allowEmptyShould(true)
                .check(LIBRARY);
    }

    @Test
    void nothingStartsOrTracksThreads() {
        noClasses()
                .that()
                .doNotHaveSimpleName("TilesWithProperty") // It notes an object for the length of one call.
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.\\w*Thread\\w*|java\\.util\\.(Timer|concurrent\\..*)")
                .check(LIBRARY);
    }

    @Test
    void nothingUsesReflection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.lang.reflect..", "java.lang.invoke..", "sun..", "jdk..")
                .orShould()
                .callMethodWhere(describe(
                        "a class is loaded or created by name",
                        call -> call.getTargetOwner().isEquivalentTo(Class.class)
                                && Set.of("forName", "newInstance").contains(call.getName())))
                .check(LIBRARY);
    }

    @Test
    void theCoreUsesOnlyMathThatGivesEqualBitsEverywhere() {
        noClasses()
                .that()
                .resideOutsideOfPackage(MAPS)
                .should()
                .accessTargetWhere(describe(
                        "the target is in Math or StrictMath and is none of " + EXACT_MATH,
                        access -> access.getTargetOwner().getName().matches("java\\.lang\\.(Strict)?Math")
                                && !EXACT_MATH.contains(access.getName())))
                .check(LIBRARY);
    }

    /** Before Java 17, a JVM may keep extra exponent bits in code that is not strictfp. */
    @Test
    void coreCodeThatHandlesFloatingPointIsStrict() {
        List<String> lax = LIBRARY.stream()
                .filter(type -> isCore(type))
                .flatMap(type -> type.getCodeUnits().stream())
                .filter(code -> code.isMethod() || code.isConstructor())
                .filter(code -> handlesFloatingPoint(code) && hasLaxBody(code))
                .map(JavaCodeUnit::getFullName)
                .toList();

        assertThat(lax).as("methods whose class must be declared strictfp").isEmpty();
    }

    /** JavaScript does not round to {@code float}. The core may only read a game's floats, and write to its arrays. */
    @Test
    void theCoreHasNoFloatArithmetic() throws IOException {
        assertThat(coreMethodsWith((first, second) ->
                        FLOAT_ARITHMETIC.contains(first) || (first == Opcodes.D2F && second != Opcodes.FASTORE)))
                .as("methods that must use double")
                .isEmpty();
    }

    /**
     * TeaVM's JavaScript drops the brackets of {@code a + (b - c)} and {@code a * (b / c)}, which changes the rounding.
     */
    @Test
    void sumsAndProductsInTheCoreGroupFromTheLeft() throws IOException {
        assertThat(coreMethodsWith(
                        (first, second) -> (second == Opcodes.DADD && (first == Opcodes.DADD || first == Opcodes.DSUB))
                                || (second == Opcodes.DMUL && (first == Opcodes.DMUL || first == Opcodes.DDIV))))
                .as("methods that must write a + (b - c), or a += b - c, as b - c + a, and products likewise")
                .isEmpty();
    }

    /** GWT negates -2⁴⁴ to a number with no set bits, so a loop over the lowest set bit would never end. */
    @Test
    void noWordIsMaskedWithItsNegation() throws IOException {
        assertThat(coreMethodsWith((first, second) -> first == Opcodes.LNEG && second == Opcodes.LAND))
                .as("methods that must use Bits.lowest or Bits.carried")
                .isEmpty();
        noClasses().should().callMethod(Long.class, "lowestOneBit", long.class).check(LIBRARY);
    }

    /** The methods outside {@code maps} in which the opcodes of two successive instructions match. */
    private static List<String> coreMethodsWith(BiPredicate<Integer, Integer> opcodes) throws IOException {
        List<String> found = new ArrayList<>();
        for (JavaClass type : LIBRARY) {
            if (!isCore(type)) {
                continue;
            }
            ClassNode code = new ClassNode();
            try (InputStream bytes =
                    type.getSource().orElseThrow().getUri().toURL().openStream()) {
                new ClassReader(bytes).accept(code, ClassReader.SKIP_DEBUG);
            }
            for (MethodNode method : code.methods) {
                AbstractInsnNode[] steps = method.instructions.toArray();
                for (int i = 1; i < steps.length; i++) {
                    if (opcodes.test(steps[i - 1].getOpcode(), steps[i].getOpcode())) {
                        found.add(type.getName() + "." + method.name);
                    }
                }
            }
        }
        return found;
    }

    private static boolean isCore(JavaClass type) {
        return !type.getPackageName().startsWith(ROOT + ".maps");
    }

    private static boolean isApi(JavaClass type) {
        return !type.getPackageName().contains(".internal")
                && type.getModifiers().contains(JavaModifier.PUBLIC)
                && type.getEnclosingClass().map(ArchitectureTest::isApi).orElse(true);
    }

    private static final class FileOfClass implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            return type.getPackageName().startsWith(ROOT)
                    ? SliceIdentifier.of(type.getBaseComponentType().getName().split("\\$")[0])
                    : SliceIdentifier.ignore();
        }

        @Override
        public String getDescription() {
            return "source files";
        }
    }

    private static boolean isContainer(JavaClass type) {
        return type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class);
    }

    /** ArchUnit shows no instructions, so this goes by the types that the code takes, returns and reads. */
    private static boolean handlesFloatingPoint(JavaCodeUnit code) {
        return isFloatingPoint(code.getRawReturnType())
                || code.getRawParameterTypes().stream().anyMatch(ArchitectureTest::isFloatingPoint)
                || code.getFieldAccesses().stream()
                        .anyMatch(access -> isFloatingPoint(access.getTarget().getRawType()))
                || code.getMethodCallsFromSelf().stream()
                        .anyMatch(call -> isFloatingPoint(call.getTarget().getRawReturnType()));
    }

    private static boolean isFloatingPoint(JavaClass type) {
        JavaClass element = type.getBaseComponentType();
        return element.isEquivalentTo(double.class) || element.isEquivalentTo(float.class);
    }

    private static boolean hasLaxBody(JavaCodeUnit code) {
        Executable executable = (Executable) code.reflect();
        int modifiers = executable.getModifiers();
        return !executable.isSynthetic() && !Modifier.isAbstract(modifiers) && !Modifier.isStrict(modifiers);
    }
}
